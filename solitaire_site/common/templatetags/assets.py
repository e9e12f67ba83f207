from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString

from solitaire_site.common import assets, script_words

register = template.Library()
register.simple_tag(script_words.typeface)


@register.simple_tag
def script_url(name: str) -> str:
    return assets.asset_url(f"bundles/{name}.js" if settings.USE_BUNDLES else f"js/{name}/main.js")


@register.simple_tag
def page_script(page: str, *, signed_in: bool = False) -> SafeString:
    """The one script of a page: static/js/PAGE/main.js, or its bundle, and its plural rule.

    Only a page that has a second bundle for accounts, in bundle.js, passes `signed_in`.
    """
    name = f"{page}-signed-in" if signed_in and settings.USE_BUNDLES else page
    script = format_html('<script type="module" src="{}"></script>', script_url(name))
    catalogue = script_words.for_page()
    return json_script(catalogue, "words") + script if catalogue else script


@register.simple_tag
def bundled(source: str) -> str:
    """The address of `js/NAME.js` or `css/NAME.css`, or of the bundle that is built from it."""
    return static(f"bundles/{source.partition('/')[2]}" if settings.USE_BUNDLES else source)


@register.simple_tag
def release() -> str:
    """Empty while pages load the sources, which nothing should keep for use offline."""
    return assets.release() if settings.KEEP_OFFLINE else ""

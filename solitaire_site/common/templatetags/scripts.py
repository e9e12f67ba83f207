from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def page_script(page: str) -> SafeString:
    """The one script of a page: static/js/PAGE/main.js, or the bundle that is built from it."""
    name = f"bundles/{page}.js" if settings.USE_BUNDLES else f"js/{page}/main.js"
    return format_html('<script type="module" src="{}"></script>', static(name))

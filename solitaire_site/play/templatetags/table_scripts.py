import re
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_ENTRY = "js/table/main.js"
_IMPORT = re.compile(r'^import (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
def table_scripts() -> SafeString:
    """The table's script. Its modules are named up front, to arrive in one round trip."""
    preloads = [(static(name),) for name in _modules()]
    links = format_html_join("", '<link rel="modulepreload" href="{}">', preloads)
    return format_html('{}<script type="module" src="{}"></script>', links, static(_ENTRY))


@cache
def _modules() -> list[str]:
    root = Path(settings.STATICFILES_DIRS[0]).resolve()
    found = [root / _ENTRY]
    for module in found:
        for imported in _IMPORT.findall(module.read_text(encoding="utf-8")):
            if (path := (module.parent / imported).resolve()) not in found:
                found.append(path)
    return [path.relative_to(root).as_posix() for path in found[1:]]

"""Every route of the site, and the fields that it reads, found rather than listed."""

import inspect
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

_READ_IN_CODE = re.compile(
    r'(?:GET|POST|form|query)(?:\.get\(|\[)"(\w+)"|'
    r'\((?:request\.\w+|query), "(\w+)"|(\w+) = (?:forms\.|_NameField)'
)
_CONTROL = re.compile(r'<(?!meta)\w+[^>]*? name="(\w+)"(?: value="([\w:-]*)")?')
_LIBRARY_FIELDS = {
    "admin": "q o p e all action _selected_action select_across index post _save term app_label "
    "model_name field_name date__year date__month username password is_suspended is_hidden",
    "accounts": "login username email password password1 password2 oldpassword next "
    "action_add action_remove action_send",
}


class Route(NamedTuple):
    template: str  # like /solitaire/community/%(pk)s
    parameters: list[str]
    app: str


def all_routes():
    return list({route.template: route for route in _walk(get_resolver().url_patterns)}.values())


def _walk(patterns, prefix=""):
    for entry in patterns:
        regex = prefix + entry.pattern.regex.pattern.removeprefix("^")
        if isinstance(entry, URLResolver):
            yield from _walk(entry.url_patterns, regex)
            continue
        template, parameters = normalize(regex)[0]
        package, _, app = inspect.unwrap(entry.callback).__module__.partition(".")
        app = app.partition(".")[0] if package == "solitaire_site" else template.partition("/")[0]
        yield Route(f"/{template}", parameters, app or "play")


@cache
def fields_of(app):
    """Each field that an app's code or templates name, with the values that its forms offer."""
    fields = defaultdict(set, {name: set() for name in _LIBRARY_FIELDS.get(app, "").split()})
    folders = (app, "play") if app == "table" else (app,)  # `play` draws the table's form
    for path in _files("solitaire_site", folders, "*.py"):
        for names in _READ_IN_CODE.findall(path.read_text(encoding="utf-8")):
            fields.setdefault("".join(names), set())
    for path in _files("templates", folders, "*.html"):
        for name, value in _CONTROL.findall(path.read_text(encoding="utf-8")):
            fields[name] |= {value} - {""}
    return {name: sorted(values) for name, values in sorted(fields.items())}


def _files(root, folders, pattern):
    return [
        path for name in folders for path in Path(settings.ASSETS_DIR, root, name).rglob(pattern)
    ]

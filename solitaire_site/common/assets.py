"""The scripts and styles that pages load, and the name of the release that they make up."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language

from solitaire_site.common import script_words


def asset_urls() -> list[str]:
    """All that a page in the request's language may need, by their hashed names."""
    return list(map(asset_url, _asset_names()))


def asset_url(name: str) -> str:
    if script_words.is_translated(name):
        return reverse("translated-bundle", args=[release(), get_language(), name])
    return static(name)


@cache
def release() -> str:
    digest = hashlib.sha256(" ".join(map(static, _asset_names())).encode())
    for catalogue in sorted(Path(settings.LOCALE_PATHS[0]).glob("*/LC_MESSAGES/django.mo")):
        digest.update(catalogue.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _asset_names() -> list[str]:
    root = Path(settings.STATICFILES_DIRS[0])
    patterns = "bundles/*", "css/*", "icons/*", "fonts/*.woff2"
    files = [path for pattern in patterns for path in root.glob(pattern)]
    return [path.relative_to(root).as_posix() for path in sorted(files)]

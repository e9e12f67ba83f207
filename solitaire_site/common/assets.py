"""The scripts and styles that pages load, and the name of the release that they make up."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.templatetags.static import static


@cache
def asset_urls() -> list[str]:
    """All that a page may need, by their hashed names."""
    root = Path(settings.STATICFILES_DIRS[0])
    patterns = "bundles/*", "css/*", "icons/*", "fonts/*.woff2"
    files = [path for pattern in patterns for path in root.glob(pattern)]
    return [static(path.relative_to(root).as_posix()) for path in sorted(files)]


@cache
def release() -> str:
    return hashlib.sha256(" ".join(asset_urls()).encode()).hexdigest()[:16]

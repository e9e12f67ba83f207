"""Static files under hashed names, compressed ahead of time, in the data folder."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.storage import Storage
from django.core.management import call_command
from filelock import FileLock
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

_UNUSED = [".*", "*~"]


class HashedFiles(CompressedManifestStaticFilesStorage):
    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Only names that pages use. Brotli is slow, so the admin's large files get gzip alone."""
        both, gzip_only = Compressor(quiet=True), Compressor(use_brotli=False, quiet=True)
        for name in set(paths) & set(self.hashed_files.values()):
            compressor = gzip_only if Path(name).is_relative_to("admin") else both
            if compressor.should_compress(name):
                for path in compressor.compress(self.path(name)):
                    yield name, name + Path(path).suffix


def collect_static_files() -> None:
    """Collect, if a source has changed. Older files stay, for pages that are still open."""
    stamp = Path(settings.STATIC_ROOT).with_suffix(".stamp")
    manifest = Path(settings.STATIC_ROOT) / HashedFiles.manifest_name
    with FileLock(stamp.with_suffix(".lock")):
        fingerprint = _digest(each for finder in get_finders() for each in finder.list(_UNUSED))
        if not (manifest.exists() and stamp.exists() and stamp.read_bytes() == fingerprint):
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
            stamp.write_bytes(fingerprint)


def _digest(sources: Iterable[tuple[str, Storage]]) -> bytes:
    digest = hashlib.sha256()
    for name, storage in sorted(sources, key=lambda source: source[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.digest()

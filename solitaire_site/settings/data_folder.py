"""The data folder, and the secret keys kept in it."""

import secrets
import tempfile
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from solitaire_site.common.files import write_whole
from solitaire_site.settings import environment

DATABASE_FILE = "solitaire.sqlite3"
KEY_FILE = "secret_key"  # a key a line: the present one, then older ones that still open games
_KEY_LOCK = "key.lock"


def open_data_folder() -> Path:
    usual = platformdirs.user_data_dir("solitaire", appauthor=False)
    folder = Path(environment.text("SOLITAIRE_DATA_DIR", usual)).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be written to ({error.strerror}). "
            "Set SOLITAIRE_DATA_DIR to one that can."
        ) from None
    return folder


def secret_keys(folder: Path) -> list[str]:
    """The present key, then the older ones."""
    # Not `names`: a key may hold a comma.
    older = environment.text("SOLITAIRE_OLD_SECRET_KEYS").split()
    if key := environment.text("SOLITAIRE_SECRET_KEY"):
        return [key, *older]
    path = folder / KEY_FILE
    try:
        if not path.exists():
            with FileLock(folder / _KEY_LOCK):
                if not path.exists():
                    write_keys(folder, [_new_key()])
        keys = _read_keys(folder)
    except OSError as error:
        raise ImproperlyConfigured(f"{path} cannot be used ({error.strerror}).") from None
    if not keys:
        raise ImproperlyConfigured(
            f"{path} is empty. Restore it, or delete it to get a new key and lose saved games."
        )
    return [*keys, *older]


def add_key(folder: Path) -> Path:
    with FileLock(folder / _KEY_LOCK):
        write_keys(folder, [_new_key(), *_read_keys(folder)])
    return folder / KEY_FILE


def write_keys(folder: Path, keys: list[str]) -> None:
    write_whole(folder / KEY_FILE, "".join(f"{key}\n" for key in keys))


def _read_keys(folder: Path) -> list[str]:
    lines = (folder / KEY_FILE).read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return [line.strip() for line in lines if line.strip()]


def _new_key() -> str:
    return secrets.token_urlsafe(48)

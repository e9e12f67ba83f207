"""Reading settings from environment variables. A wrong value is refused in one line."""

import os

from django.core.exceptions import ImproperlyConfigured

_FLAGS = {"1": True, "true": True, "yes": True, "on": True}
_FLAGS |= {"0": False, "false": False, "no": False, "off": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, default: bool = False) -> bool:
    value = text(name)
    if value and value.lower() not in _FLAGS:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return _FLAGS.get(value.lower(), default)


def names(name: str) -> list[str]:
    """A list, with commas or spaces between its items."""
    return text(name).replace(",", " ").split()

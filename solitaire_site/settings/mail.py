"""Reading SOLITAIRE_SMTP_URL."""

from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
# It does not quote the address, which may hold a password.
_WRONG = (
    "SOLITAIRE_SMTP_URL must look like smtp://USER:PASSWORD@HOST:PORT. "
    "Use smtp:// for STARTTLS, smtps:// for TLS, or smtp+plain:// for neither."
)


class Smtp(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    starttls: bool
    tls: bool


def smtp_settings(url: str) -> Smtp:
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise ImproperlyConfigured(_WRONG) from None
    if parts.scheme not in _PORTS or not parts.hostname:
        raise ImproperlyConfigured(_WRONG)
    return Smtp(
        parts.hostname,
        port or _PORTS[parts.scheme],
        unquote(parts.username or ""),
        unquote(parts.password or ""),
        starttls=parts.scheme == "smtp",
        tls=parts.scheme == "smtps",
    )

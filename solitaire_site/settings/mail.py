"""Reading SOLITAIRE_SMTP_URL and SOLITAIRE_MAIL_FROM, so that a fault shows at the start."""

import re
from email.utils import formataddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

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
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise ImproperlyConfigured(_WRONG) from None
    if parts.scheme not in _PORTS or not parts.hostname:
        raise ImproperlyConfigured(_WRONG)
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if not (user + password).isascii():
        raise ImproperlyConfigured(
            "The user and password in SOLITAIRE_SMTP_URL must be ASCII: Python's mail client "
            "cannot sign in with other characters."
        )
    return Smtp(
        parts.hostname,
        port or _PORTS[parts.scheme],
        user,
        password,
        starttls=parts.scheme == "smtp",
        tls=parts.scheme == "smtps",
    )


def sender(text: str) -> str:
    """As a header needs it: the name in `Cards, Inc. <mail@example.org>` gets its quotes."""
    if is_sendable(text):
        return text
    parts = re.fullmatch(r"([^<>\n]*?) *<([!-~]+)>", text)
    if parts and is_sendable(quoted := formataddr((parts[1], parts[2]))):
        return quoted
    raise ImproperlyConfigured(
        f"SOLITAIRE_MAIL_FROM must look like Solitaire <mail@example.org>, not {text!r}."
    )


def is_sendable(address: str) -> bool:
    try:
        sanitize_address(address, "utf-8")
    except ValueError:
        return False
    return "@" in address

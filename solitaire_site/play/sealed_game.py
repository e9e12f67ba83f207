"""The sealed game: a GameState, encrypted and authenticated, as text that a browser keeps.

Format 1 is `1.` and then, in URL-safe Base64, a 12-byte nonce and the AES-256-GCM ciphertext of:
a JSON object of the state's fields that are set, a line feed, the plan (a 16-bit count and
16-bit move numbers), and the packed game. A later field needs only a default; any other change
needs a new number and a reader for this one.
"""

import base64
import json
import os
import struct
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings
from django.http import HttpRequest

from game import parse_move
from game.binary_format import pack_game, unpack_game
from game.messages import message
from game.moves import MOVES
from solitaire_site.common.problems import Problem
from solitaire_site.play.state import GameState, Kind

_VERSION = "1"
_NONCE_BYTES = 12
_to_json = json.JSONEncoder(separators=(",", ":"), default=str).encode
_READERS: dict[str, Callable[[Any], object]] = {
    "kind": Kind,
    "day": date.fromisoformat,
    "hint": parse_move,
    "play": lambda moves: tuple(map(parse_move, moves)),
}


class UnreadableGame(Problem):
    def __init__(self, words: str) -> None:
        super().__init__(400, message("Unreadable game"), words)


def seal(state: GameState) -> str:
    fields = {name: value for name, value in state._asdict().items() if value}
    del fields["game"]
    plan = [move.number for move in fields.pop("plan", ())]
    plain = b"%b\n%b%b" % (
        _to_json(fields).encode(),
        struct.pack(f"<H{len(plan)}H", len(plan), *plan),
        pack_game(state.game),
    )
    nonce = os.urandom(_NONCE_BYTES)
    box = nonce + _cipher(settings.SECRET_KEY).encrypt(nonce, plain, _VERSION.encode())
    return f"{_VERSION}.{base64.urlsafe_b64encode(box).decode().rstrip('=')}"


def unseal(sealed: str) -> GameState:
    header, _, rest = _decrypt(sealed).partition(b"\n")
    # Fields from a later release are skipped, so that servers can be upgraded one at a time.
    fields = {
        name: value for name, value in json.loads(header).items() if name in GameState._fields
    }
    for name, read in _READERS.items():
        if name in fields:
            fields[name] = read(fields[name])
    (length,) = struct.unpack_from("<H", rest)
    plan = tuple(MOVES[number] for number in struct.unpack_from(f"<{length}H", rest, 2))
    return GameState(unpack_game(rest[2 + 2 * length :]), plan=plan, **fields)


def sealed_fields(sealed: str) -> dict[str, Any]:
    """The JSON object alone, which is much quicker to read than the game."""
    return dict(json.loads(_decrypt(sealed).partition(b"\n")[0]))


def posted_game(request: HttpRequest) -> GameState:
    return unseal(request.POST.get("game", ""))


def _decrypt(sealed: str) -> bytes:
    if not sealed:
        raise UnreadableGame(message("The request carried no game."))
    version, _, text = sealed.partition(".")
    if version != _VERSION and version.isdigit() and text:
        raise UnreadableGame(message("This game was saved by a newer version of the site."))
    for secret in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS):
        try:
            box = base64.urlsafe_b64decode(text + "==")
            return _cipher(secret).decrypt(box[:_NONCE_BYTES], box[_NONCE_BYTES:], version.encode())
        except (InvalidTag, ValueError):
            continue
    raise UnreadableGame(
        message("This game cannot be opened: it is damaged, or another site sealed it.")
    )


@lru_cache(maxsize=16)
def _cipher(secret: str) -> AESGCM:
    return AESGCM(HKDF(SHA256(), 32, None, b"solitaire sealed game").derive(secret.encode()))

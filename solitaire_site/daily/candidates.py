"""The shuffles that are tried for a date, in order.

They come from HMAC-SHA256 alone, so they are the same on every Python version, and cannot be
worked out without the salt.
"""

import hmac
from collections.abc import Iterator
from datetime import date
from itertools import count

from game import Deal, shuffled


def candidates(salt: bytes, day: date) -> Iterator[Deal]:
    return (_candidate(salt, day, attempt) for attempt in count())


def _candidate(salt: bytes, day: date, attempt: int) -> Deal:
    def below(limit: int) -> int:
        # A shuffle asks for each limit once. With 256 bits the remainder's bias is under 2^-250.
        digest = hmac.digest(salt, f"{day.isoformat()} {attempt} {limit}".encode(), "sha256")
        return int.from_bytes(digest) % limit

    return shuffled(below)

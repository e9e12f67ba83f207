"""The server's clock. Call it as `clock.now_ms()`, so that a test can set it in one place."""

import time
from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def now() -> datetime:
    return moment_of(now_ms())


def moment_of(ms: int) -> datetime:
    # On Windows, `fromtimestamp` fails before 1970 and after 3000.
    return _EPOCH + timedelta(milliseconds=ms)

"""Shares a worker's processor time among visitors, whatever route or action they spend it on.

A request is charged for the time that it took beyond a few moves' worth. A visitor who owes too
much is served one request at a time, with rests between them while anybody else is being served.
All of this runs on the worker's event loop, so a request that waits holds no thread.
"""

import asyncio
import math
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field

from solitaire_site.common import limits

_IN_COMPANY_SECONDS = 1  # after somebody else's request
_LOOK_AGAIN_SECONDS = 0.1
_QUICK_SECONDS = 0.05
_SWEEP_FROM = 1000  # visitors


class OverRation(Exception):
    """The request has waited as long as it may, and its visitor still owes too much."""


@dataclass(slots=True)
class _Account:
    paid_off_at: float = -math.inf
    running: int = 0
    # A cost is known only afterwards, so dear requests must not start side by side.
    last_was_quick: bool = False
    # Each with the moment from which it may be refused.
    waiting: deque[tuple[asyncio.Future[None], float]] = field(default_factory=deque)
    alarm: asyncio.TimerHandle | None = None

    def owes(self, now: float) -> float:
        """Seconds of processor time."""
        return (self.paid_off_at - now) * limits.WORK_SHARE


class Ration:
    def __init__(self) -> None:
        self._accounts: dict[Hashable, _Account] = {}
        self._sweep_from = _SWEEP_FROM
        self._latest: Hashable = None
        self._latest_at = self._other_at = -math.inf

    async def take_turn(self, who: Hashable, *, may_refuse: bool = True) -> None:
        """Wait until `who` may be served. Unless this raises OverRation, call `end_turn` after."""
        loop = asyncio.get_running_loop()
        now, turn = loop.time(), loop.create_future()
        if who not in self._accounts:
            self._sweep(now)
            self._accounts[who] = _Account()
        patience = limits.WORK_WAIT_SECONDS if may_refuse else math.inf
        self._accounts[who].waiting.append((turn, now + patience))
        self._admit(who)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and not turn.exception():
                self.end_turn(who, 0)
            raise

    def end_turn(self, who: Hashable, seconds: float) -> None:
        """`seconds` is the processor time that the turn took."""
        account, now = self._accounts[who], asyncio.get_running_loop().time()
        account.running -= 1
        account.last_was_quick = seconds < _QUICK_SECONDS
        if (charged := seconds - limits.WORK_FREE_SECONDS) > 0:
            owed_until = max(account.paid_off_at, now)
            if not self._has_company(who, now):
                # Time that nobody else wanted is not held against a visitor for long.
                owed_until = min(owed_until, now + limits.WORK_AT_ONCE_SECONDS / limits.WORK_SHARE)
            account.paid_off_at = owed_until + charged / limits.WORK_SHARE
        self._admit(who)

    def is_in_company(self, who: Hashable) -> bool:
        return self._has_company(who, asyncio.get_running_loop().time())

    def _admit(self, who: Hashable) -> None:
        account, loop = self._accounts[who], asyncio.get_running_loop()
        now = loop.time()
        is_over = account.owes(now) > limits.WORK_AT_ONCE_SECONDS
        if is_over:
            most = 0 if self._has_company(who, now) else 1
        else:
            most = limits.REQUESTS_AT_ONCE if account.last_was_quick else 1
        while account.waiting:
            turn, refused_from = account.waiting[0]
            if turn.cancelled():
                pass
            elif account.running < most:
                account.running += 1
                self._note_served(who, now)
                turn.set_result(None)
            elif is_over and now >= refused_from:
                turn.set_exception(OverRation())
            else:
                break
            account.waiting.popleft()
        if account.alarm:
            account.alarm.cancel()
        is_timed = is_over and bool(account.waiting)
        account.alarm = loop.call_later(_LOOK_AGAIN_SECONDS, self._admit, who) if is_timed else None

    def _note_served(self, who: Hashable, now: float) -> None:
        if who != self._latest:
            self._latest, self._other_at = who, self._latest_at
        self._latest_at = now

    def _has_company(self, who: Hashable, now: float) -> bool:
        other_at = self._other_at if who == self._latest else self._latest_at
        return now - other_at < _IN_COMPANY_SECONDS

    def _sweep(self, now: float) -> None:
        if len(self._accounts) >= self._sweep_from:
            self._accounts = {
                who: account
                for who, account in self._accounts.items()
                if account.running or account.waiting or account.paid_off_at > now
            }
            self._sweep_from = max(_SWEEP_FROM, 2 * len(self._accounts))

"""Playing a batch of timed actions: `tap:7H@1200 draw@1900 undo@2400`."""

from game import GameError, IllegalMove, parse_move
from solitaire_site import clock, limits
from solitaire_site.play import actions, speech
from solitaire_site.play.finishing import finishing_line
from solitaire_site.play.sitting import Sitting
from solitaire_site.play.turn import HANDLERS, WATCHERS, Notice, Turn

# How long a Speed run's move may have been on its way.
_TRAVEL_MS = 2000
# Without a script nobody reports a hidden page, so a longer wait counts as time away.
_LONGEST_UNTIMED_GAP_MS = 120_000
_ALLOWED_PAST_THE_LIMIT = {"look", "read", "give-up", "restart", "finish", "link"}

Batch = list[tuple[str, int | None]]


class BadBatch(ValueError):
    pass


def parse_batch(text: str) -> Batch:
    words = text.split(maxsplit=limits.ACTIONS_IN_A_BATCH)
    if len(words) > limits.ACTIONS_IN_A_BATCH:
        raise BadBatch(f"A request holds at most {limits.ACTIONS_IN_A_BATCH} actions.")
    batch: Batch = []
    for word in words:
        action, is_timed, time = word.partition("@")
        if is_timed and not (time.isascii() and time.isdigit() and len(time) <= 15):
            raise BadBatch(f"“{word[:30]}” has no time in milliseconds after its @.")
        batch.append((action, int(time) if is_timed else None))
    return batch


def play_batch(turn: Turn, batch: Batch) -> None:
    """Play the actions in order. A refusal keeps what came before it and drops the rest."""
    now_ms, before = clock.now_ms(), turn.sitting
    span_ms = max((claimed or 0 for _, claimed in batch), default=0)
    for action, claimed_ms in batch:
        sitting = turn.sitting
        if not sitting.game.has_begun:
            # The first move may have waited in this batch, but not since before the deal.
            sitting = sitting._replace(started_ms=max(sitting.dealt_ms, now_ms - span_ms))
        elapsed_ms = _believed_time(sitting, action, claimed_ms, now_ms)
        turn.sitting = sitting._replace(game=sitting.game.at(elapsed_ms), answered_ms=now_ms)
        try:
            _perform(turn, action)
        except GameError as error:
            turn.refused = True
            turn.tell(Notice(str(error)))
            break
    for watch in WATCHERS:
        watch(turn, before)
    if turn.game.ending and turn.game.ending is not before.game.ending:
        turn.said.append(speech.result(turn.sitting))
    elif not before.game.may_finish and finishing_line(turn.game):
        turn.said.append("Finish is available: press F.")
    if _progress(turn.sitting) != _progress(before):
        turn.sitting = turn.sitting._replace(revision=turn.sitting.revision + 1)


def _progress(sitting: Sitting) -> tuple[object, ...]:
    return sitting.game.log, sitting.assisted, sitting.studied, sitting.link_taken, sitting.hint


def _believed_time(sitting: Sitting, action: str, claimed_ms: int | None, now_ms: int) -> int:
    """The browser's playing time, held to what the server's own clock allows."""
    passed_ms = now_ms - sitting.started_ms
    if sitting.game.options.time_limit_ms is not None:
        if claimed_ms is None or action == "look":
            return passed_ms
        claimed_ms = max(claimed_ms, passed_ms - _TRAVEL_MS)
    elif claimed_ms is None:
        gap_ms = min(now_ms - sitting.answered_ms, _LONGEST_UNTIMED_GAP_MS)
        claimed_ms = sitting.game.elapsed_ms + gap_ms
    return min(claimed_ms, passed_ms)


def _perform(turn: Turn, action: str) -> None:
    name, _, argument = action.partition(":")
    if turn.game.actions >= limits.ACTIONS_IN_A_GAME and name not in _ALLOWED_PAST_THE_LIMIT:
        raise IllegalMove(
            f"A game holds at most {limits.ACTIONS_IN_A_GAME:,} actions. This one is kept as it "
            "is; restart it or deal another."
        )
    if handler := HANDLERS.get(name):
        handler(turn, argument)
    else:
        actions.play(turn, parse_move(action))

"""Playing a batch of timed actions: `tap:7H@1200 draw@1900 undo@2400`."""

import time

from game import GameError, IllegalMove
from game.messages import message, plural
from solitaire_site.common import clock, limits
from solitaire_site.common.params import whole_number
from solitaire_site.common.problems import Problem
from solitaire_site.leaderboard import referee
from solitaire_site.play import actions
from solitaire_site.play.knowledge import is_open, knowledge_of
from solitaire_site.play.sealed_game import UnreadableGame, sealed_fields
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, TableUpdate
from solitaire_site.table.actions import ACTIONS, OBSERVERS

# How long a Speed run's move may have been on its way.
_TRAVEL_MS = 2000
# Without a script nobody reports a hidden page, so a longer wait counts as time away.
_LONGEST_UNTIMED_GAP_MS = 120_000
_ALLOWED_PAST_THE_LIMIT = {
    "look", "read", "moves", "resume", "give-up", "restart", "finish", "link",
    "study", "studied", "leave", "forfeit", "unrank", "watch",
}  # fmt: skip
_PREDICTED = {"undo", "redo", "again", "pause", "resume", "finish"}  # besides moves
# A browser saves these too, so they are played however long their batch has taken.
_LIGHT = {*_PREDICTED, "tap", "double", "look", "restart", "give-up"}

Batch = list[tuple[str, int | None]]


class BadBatch(Problem):
    def __init__(self, words: str) -> None:
        super().__init__(400, message("Unreadable actions"), words)


def parse_batch(text: str) -> Batch:
    words = text.split(maxsplit=limits.ACTIONS_IN_A_BATCH)
    if len(words) > limits.ACTIONS_IN_A_BATCH:
        raise BadBatch(
            plural(
                "A request holds at most %(count)s action.",
                "A request holds at most %(count)s actions.",
                limits.ACTIONS_IN_A_BATCH,
            )
        )
    batch: Batch = []
    for word in words:
        action, is_timed, digits = word.partition("@")
        claimed_ms = whole_number(digits)
        if is_timed and claimed_ms is None:
            raise BadBatch(
                message("“%(text)s” has no time in milliseconds after its @.", text=word[:30])
            )
        batch.append((action, claimed_ms))
    return batch


def is_plain_play(text: str) -> bool:
    """Whether a batch asks for no search and no link."""
    names = {_name(word.partition("@")[0]) for word in text.split()}
    return "finish" not in names and all(map(_is_light, names))


def needs_no_service(sealed: str) -> bool:
    """Whether plain play in this game uses no database, no cache and no queue for the coach."""
    try:
        fields = sealed_fields(sealed)
    except UnreadableGame:
        return False
    return "player" not in fields and fields["kind"] != Kind.PRACTICE


def play_batch(update: TableUpdate, batch: Batch) -> None:
    """Play the actions in order. A refusal keeps what came before it and drops the rest."""
    now_ms, before = clock.now_ms(), update.state
    span_ms = max((claimed or 0 for _, claimed in batch), default=0)
    asked_seconds = 0.0
    for action, claimed_ms in batch:
        if _name(action) == "restart" and before.game.can_go_on and not update.game.can_go_on:
            # The game has ended within this batch, and its result must not go with it.
            referee.observe(update, before)
            update.data.pop("unranked", None)
            before = update.state
        state = update.state
        if not state.game.has_begun:
            # The first move may have waited in this batch, but not since before the deal.
            state = state._replace(started_ms=max(state.dealt_ms, now_ms - span_ms))
        elapsed_ms = _believed_time(state, action, claimed_ms, now_ms)
        # A finished game keeps the moment of its end, in case its result is stored late.
        answered_ms = now_ms if state.game.can_go_on else state.answered_ms
        update.state = state._replace(game=state.game.at(elapsed_ms), answered_ms=answered_ms)
        try:
            asked_seconds += _perform(update, action, asked_seconds)
        except GameError as error:
            update.refused = True
            update.tell(Notice(error.words))
        if update.refused:
            break
    for observe in OBSERVERS:
        observe(update, before)
    if _progress(update.state) != _progress(before):
        update.state = update.state._replace(revision=update.state.revision + 1)
    if update.refused or is_open(update.state) != is_open(before) or not _is_predicted(batch):
        update.data |= knowledge_of(update.state)


def _is_predicted(batch: Batch) -> bool:
    """The script follows these by itself, so the answer need not tell it the game again."""
    return all(_name(action) in _PREDICTED or _name(action) not in ACTIONS for action, _ in batch)


def _is_light(name: str) -> bool:
    return name in _LIGHT or name not in ACTIONS


def _name(action: str) -> str:
    return action.partition(":")[0]


def _progress(state: GameState) -> tuple[object, ...]:
    return state.game.log, state.assisted, state.studied, state.link_taken, state.hint


def _believed_time(state: GameState, action: str, claimed_ms: int | None, now_ms: int) -> int:
    """The browser's playing time, held to what the server's own clock allows."""
    passed_ms = now_ms - state.started_ms
    is_speed_run = state.game.options.time_limit_ms is not None
    if claimed_ms is None:
        gap_ms = min(now_ms - state.answered_ms, _LONGEST_UNTIMED_GAP_MS)
        return passed_ms if is_speed_run else min(state.game.elapsed_ms + gap_ms, passed_ms)
    if is_open(state):
        # It may have been played offline, at any time since the deal.
        claimed_ms = min(claimed_ms, now_ms - state.dealt_ms)
        return (
            max(claimed_ms, passed_ms) if is_speed_run and _name(action) == "look" else claimed_ms
        )
    if is_speed_run:
        claimed_ms = (
            passed_ms if _name(action) == "look" else max(claimed_ms, passed_ms - _TRAVEL_MS)
        )
    return min(claimed_ms, passed_ms)


def _perform(update: TableUpdate, action: str, asked_seconds: float) -> float:
    """Returns the processor time that it took, unless it is a light one."""
    name, _, argument = action.partition(":")
    is_allowed = _name(action.removeprefix("ask:")) in _ALLOWED_PAST_THE_LIMIT
    if update.game.actions >= limits.ACTIONS_IN_A_GAME and not is_allowed:
        raise IllegalMove(
            plural(
                "A game holds at most %(count)s action. This one is kept as it is; "
                "restart it or deal another.",
                "A game holds at most %(count)s actions. This one is kept as it is; "
                "restart it or deal another.",
                limits.ACTIONS_IN_A_GAME,
            )
        )
    if name not in ACTIONS:
        actions.play(update, action)
        return 0
    if not _is_light(name) and asked_seconds > limits.BATCH_SECONDS:
        raise IllegalMove(
            message("That is too much to ask in one request. Ask for the rest again.")
        )
    began = time.thread_time()
    ACTIONS[name](update, argument)
    return 0 if _is_light(name) else time.thread_time() - began

"""Practice: a game in which the coach says, after each move, what can still be reached."""

from dataclasses import replace
from functools import lru_cache

from game import Challenge, Game, IllegalMove, Position
from game.messages import message, sentences
from game.scoring import COMBO_WINDOW_MS, vegas_dollars
from solitaire_site.coach import search_queue
from solitaire_site.coach.most_money import no_more_cards
from solitaire_site.coach.rewind_actions import (
    CAN_STILL_WIN,
    HINT,
    lost_notice,
    point_for,
    verdict_for,
    why_no_point,
)
from solitaire_site.coach.search_queue import Busy
from solitaire_site.common.params import whole_number
from solitaire_site.play.speech import money
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, Offer, TableUpdate
from solver import Verdict
from solver.coach import Aim
from solver.coach.judgements import estimate
from solver.coach.money import aim_of
from solver.coach.most_cards import MostCards, most_cards
from solver.coach.plays import until_news
from solver.coach.practice_start import practice_start

_DEALT_AGAIN = {
    Aim.WIN: message(
        "The real cards gave no win, so the unseen ones were dealt again. Now you can win."
    ),
    Aim.CARDS: message("The real cards gave nothing more, so the unseen ones were dealt again."),
}


def invitation(game: Game) -> str:
    if aim_of(game) is Aim.CARDS:
        return message("Make a move, and the coach will say the most that you can finish with.")
    return message("Make a move, and the coach will say whether it still wins.")


def practice_near(state: GameState, depth: int, seconds: float) -> tuple[GameState, str]:
    """Practice in which something can be gained, and what had to be changed for that."""
    game, aim = state.game, aim_of(state.game)
    start = practice_start(game, depth, aim, seconds)
    is_dealt_again = start.deal != game.deal
    if is_dealt_again:
        state = state._replace(game=game._replace(deal=start.deal), follows="")
    fresh = practice_from(state, start.depth)
    went_back = message(
        "Nothing was left to gain there, so this starts at move %(move)s.",
        move=fresh.game.moves + 1,
    )
    return fresh, sentences(
        went_back if start.depth < depth else "", _DEALT_AGAIN[aim] if is_dealt_again else ""
    )


def practice_from(state: GameState, depth: int) -> GameState:
    """A new game that stands where `state` stood at `depth`, without its challenge."""
    old = state.game
    game = Game.start(old.deal, replace(old.options, challenge=Challenge.NONE))
    pace_ms = old.elapsed_ms // max(old.depth, 1)
    for move in old.line[:depth]:
        game = game.at(game.elapsed_ms + pace_ms).play(move)
    game = game.at(game.elapsed_ms + COMBO_WINDOW_MS + 1)  # no combo is handed over
    fresh = GameState.deal(game.deal, game.options, Kind.PRACTICE)
    return fresh._replace(
        game=game,
        started_ms=fresh.dealt_ms - game.elapsed_ms,
        answered_ms=fresh.dealt_ms,
        player=state.player,
        account=state.account,
        follows=state.follows,
        restarted=state.restarted or old.has_begun,
        assisted=True,
        hinted=state.hinted & (1 << depth) - 1,
    )


def retry(update: TableUpdate, depth: str) -> None:
    """Like `rewind`, but by starting afresh, so that practice never runs out of undos.

    It goes to `depth`, or without one to the last position that can be won.
    """
    if update.state.kind is not Kind.PRACTICE:
        raise IllegalMove(message("Only a practice game can go back without undoing."))
    if update.game.paused:
        raise IllegalMove(message("The game is paused."))
    if depth:
        step = whole_number(depth, 0, update.game.depth)
        if step is None:
            raise IllegalMove(message("This game has no such position to go back to."))
        update.state = practice_from(update.state, step)
        update.tell(Notice(message("Try another move."), (HINT,), "verdict"))
        return
    point = point_for(update)
    if why := why_no_point(point):
        raise IllegalMove(why)
    if point.last_winnable < update.game.depth:
        update.state = practice_from(update.state, point.last_winnable)
    text = sentences(CAN_STILL_WIN, message("Try another move."))
    update.tell(Notice(text, (HINT,), "verdict"))


def comment(update: TableUpdate, before: GameState) -> None:
    state, game = update.state, update.game
    if state.kind is not Kind.PRACTICE or state.id != before.id or update.notice:
        return
    if game.position == before.game.position or game.paused or game.position.is_won:
        return
    try:
        judge = _on_the_cards if aim_of(game) is Aim.CARDS else _on_the_win
        update.tell(judge(update, before.game))
    except Busy:
        again = Offer(message("Ask again"), "check")
        update.tell(Notice(message("The coach is too busy to judge that move."), (again,)))


def _on_the_win(update: TableUpdate, before: Game) -> Notice:
    verdict = verdict_for(update)
    if verdict is Verdict.UNWINNABLE:
        return _excused(update, before, lost_notice(update.state, point_for(update)))
    if verdict is Verdict.UNKNOWN:
        return Notice(message("The coach is not sure whether that still wins."))
    return Notice(
        CAN_STILL_WIN if update.game.depth < before.depth else message("That still wins.")
    )


def _on_the_cards(update: TableUpdate, before: Game) -> Notice:
    game = update.game
    was, now = search_queue.run(
        update.request, lambda _: (_most_cards(before.position), _most_cards(game.position))
    )
    total = money(vegas_dollars(now.cards))
    if now.is_proved and now.cards < was.cards and game.depth > before.depth:
        text = message(
            "Now the most you can finish with is %(now)s. Before, it was %(before)s.",
            now=total,
            before=money(vegas_dollars(was.cards)),
        )
        back = Offer(message("Go back"), f"retry:{before.depth}")
        return _excused(update, before, Notice(text, (back,), "verdict"))
    if not now.line:
        return no_more_cards(update.state, is_proved=now.is_proved)
    return Notice(message("The most you can finish with is %(dollars)s.", dollars=total))


@lru_cache(256)
def _most_cards(position: Position) -> MostCards:
    """A move's position is the next move's position before."""
    return most_cards(position)


def _excused(update: TableUpdate, before: Game, loss: Notice) -> Notice:
    """The review praises a play by the cards seen, so practice must not blame it for the others."""
    position, seen, aim = before.position, before.seen, aim_of(before)
    line = update.game.line
    play = line[before.depth :] if line[: before.depth] == before.line else ()
    if not play or until_news(position, seen, play) != play:
        return loss
    found = search_queue.run(update.request, lambda _: estimate(position, seen, play, aim))
    if found.cost_for(aim) or not found.played:
        return loss
    excuse = message("That was a good choice, but the hidden cards were against it.")
    return loss._replace(text=sentences(excuse, loss.text))

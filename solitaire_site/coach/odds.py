"""The table's `odds`: the real choices, each with its chance."""

from game import DRAW, FOUNDATION, IllegalMove, Position
from solitaire_site.coach import search_queue
from solitaire_site.coach.guards import check_can_help
from solitaire_site.play.speech import card_face, counted
from solitaire_site.play.update import Choice, Notice, TableUpdate
from solver.coach import Odds, odds


def give_odds(update: TableUpdate, _: str) -> None:
    check_can_help(update.game)
    position, seen = update.game.position, update.game.seen
    found = search_queue.run(update.request, lambda _: odds(position, seen))
    if not found:
        raise IllegalMove("No useful moves are left, so there are no odds to show.")
    choices = tuple(_choice(position, one, found) for one in found)
    update.state = update.state._replace(assisted=True, hint=None)
    text = f"{counted(len(choices), 'choice')}. Chance to win, by the cards seen:"
    update.notice = Notice(text, topic="odds", choices=choices)
    update.said.append(" ".join([text, *(f"{one.chance}: {one.words}" for one in choices)]))


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    return f"{min(max(round(100 * chance), int(chance > 0)), 99 + (chance >= 1))}%"


def _choice(position: Position, found: Odds, listed: list[Odds]) -> Choice:
    move = found.line[-1]
    words = f"{found.words} {found.reason}".rstrip()
    if move.card is None:
        return Choice(move, "Draw", percent(found.chance), words)
    if move.target == FOUNDATION:
        place = "up"
    else:
        parent = position.play_line(found.line[:-1]).column(move.target).face_up[-1:]
        place = f"on {card_face(parent[0])}" if parent else "to a gap"
    label = f"{card_face(move.card)} {place}"
    if DRAW in found.line:
        is_alone = sum(other.line[-1].card == move.card for other in listed) == 1
        label = f"Draw to {card_face(move.card) if is_alone else label}"
    return Choice(move, label, percent(found.chance), words)

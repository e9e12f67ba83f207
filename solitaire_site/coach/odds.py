"""The table's `odds`: the real choices, each with its chance."""

from game import DRAW, FOUNDATION, IllegalMove, Line, Position
from game.messages import Message, in_context, message, plural, sentences
from solitaire_site.coach import search_queue
from solitaire_site.coach.guards import check_can_help
from solitaire_site.play.speech import money
from solitaire_site.play.update import Choice, Notice, TableUpdate
from solver.coach import Aim, Odds, dollars, odds
from solver.coach.money import aim_of
from solver.coach.wording import parent_for


def give_odds(update: TableUpdate, _: str) -> None:
    check_can_help(update.game)
    position, seen, aim = update.game.position, update.game.seen, aim_of(update.game)
    found = search_queue.run(update.request, lambda _: odds(position, seen, aim=aim))
    if not found:
        raise IllegalMove(message("No useful moves are left, so there are no odds to show."))
    choices = tuple(_choice(position, one, found, aim) for one in found)
    update.state = update.state._replace(assisted=True, hint=None)
    text = _heading(len(choices), aim)
    update.notice = Notice(text, topic="odds", choices=choices)
    update.said.append(sentences(text, *map(_read_aloud, choices)))


def _heading(count: int, aim: Aim) -> Message:
    if aim is Aim.CARDS:
        return plural(
            "%(count)s choice, with the score to expect:",
            "%(count)s choices, with the score to expect:",
            count,
        )
    return plural(
        "%(count)s choice, with its chance to win:",
        "%(count)s choices, with the chance to win:",
        count,
    )


def worth(chance: float, aim: Aim) -> Message:
    """A chance as a player reads it: of a win, or in Vegas as the dollars to expect."""
    return money(dollars(chance)) if aim is Aim.CARDS else percent(chance)


def percent(chance: float) -> Message:
    """Only what is certain is called 0% or 100%."""
    whole = min(max(round(100 * chance), int(chance > 0)), 99 + (chance >= 1))
    return message("%(number)s%%", number=whole)


def _read_aloud(choice: Choice) -> Message:
    # Translators: read aloud. A chance such as "60 percent", and the sentences about its play.
    return in_context("odds", "%(chance)s: %(words)s", chance=choice.chance, words=choice.words)


def _choice(position: Position, found: Odds, listed: list[Odds], aim: Aim) -> Choice:
    move = found.line[-1]
    is_alone = sum(other.line[-1].card == move.card for other in listed) == 1
    label = _label(position, found.line, is_alone)
    words = sentences(found.words, found.reason)
    first = next((each for each in found.line if each.card), move)
    return Choice(move, label, worth(found.chance, aim), words, first)


def _label(position: Position, line: Line, is_alone: bool) -> Message:
    """A card that has no other choice needs no target, which keeps its button short."""
    move, draws = line[-1], DRAW in line
    if move.card is None:
        # Translators: a short button among the odds, like the others in this context.
        return in_context("odds", "Draw")
    card = move.card.name
    if draws and is_alone:
        # Translators: draw until this card comes up.
        return in_context("odds", "Draw to %(card)s", card=card)
    if move.target == FOUNDATION:
        if draws:
            return in_context("odds", "Draw to %(card)s up", card=card)
        # Translators: the card goes to its foundation.
        return in_context("odds", "%(card)s up", card=card)
    if parent := parent_for(position.play_line(line[:-1]), move):
        both = {"card": card, "parent": parent.name}
        if draws:
            return in_context("odds", "Draw to %(card)s on %(parent)s", **both)
        return in_context("odds", "%(card)s on %(parent)s", **both)
    if draws:
        return in_context("odds", "Draw to %(card)s to a gap", card=card)
    # Translators: a gap is an empty column.
    return in_context("odds", "%(card)s to a gap", card=card)

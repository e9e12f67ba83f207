"""The address of a deal, and the few words that go with it."""

from datetime import date

from django.urls import reverse

from game import Deal, Game, Options, Status, format_deal
from game.history import history
from game.messages import Message, message, plural
from solitaire_site.common.params import query_of
from solitaire_site.common.words import spoken
from solitaire_site.daily.dates import number_of
from solitaire_site.play.options import changed_options, dotted, options_label
from solitaire_site.play.state import GameState


def deal_link(deal: Deal, options: Options, day: date | None) -> str:
    """Draw and rules are always spelled out, so that the link never depends on a default."""
    path = reverse("daily", args=[day]) if day else reverse("deal", args=[format_deal(deal)])
    return path + query_of(
        **{"draw": options.draw, "rules": options.rules} | changed_options(options)
    )


def shared_text(state: GameState) -> str:
    """An invitation, or the result. It names no card and no move."""
    name = message("Solitaire")
    if state.day:
        name = message("Solitaire #%(number)s", number=str(number_of(state.day)))
    won = state.game.status is Status.WON
    heading = f"{spoken(name)} {'★' * state.stars}".strip()
    # Translators: said of a game in which the coach helped.
    assisted = message("Assisted") if won and state.assisted else ""
    outcome = dotted(options_label(state.game.options), _outcome(state), assisted)
    return f"{heading}\n{spoken(outcome)}"


def home_seconds(game: Game) -> list[int]:
    """The playing time at which the foundations reached one card, two cards and so on."""
    seconds: list[int] = []
    for moment in history(game.deal, game.options, game.log):
        home = sum(moment.position.foundations)
        seconds = seconds[:home] + [moment.seconds] * (home - len(seconds))
    return seconds


def _outcome(state: GameState) -> Message:
    game, par = state.game, state.par
    if game.status is Status.WON:
        return _win(game.moves, par)
    if game.status is Status.LOST:
        return plural(
            "%(count)s of 52 cards home. Can you win it?",
            "%(count)s of 52 cards home. Can you win it?",
            sum(game.position.foundations),
        )
    if state.day and par:
        return message("Can you beat par %(par)s?", par=par)
    return message("Can you win this deal?")


def _win(moves: int, par: int | None) -> Message:
    if not par:
        return plural("Won in %(count)s move", "Won in %(count)s moves", moves)
    if moves < par:
        return plural(
            "%(count)s move, %(by)s under par",
            "%(count)s moves, %(by)s under par",
            moves,
            by=par - moves,
        )
    if moves > par:
        return plural(
            "%(count)s move, %(by)s over par",
            "%(count)s moves, %(by)s over par",
            moves,
            by=moves - par,
        )
    return plural("%(count)s move, exactly par", "%(count)s moves, exactly par", moves)

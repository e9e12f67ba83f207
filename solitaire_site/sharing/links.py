"""The address of a deal, and the few words that go with it."""

from datetime import date

from django.urls import reverse

from game import Deal, Game, Options, Status, format_deal
from game.history import history
from solitaire_site.common.params import query_of
from solitaire_site.daily.dates import number_of
from solitaire_site.play import speech
from solitaire_site.play.fragment import stars_of
from solitaire_site.play.options import changed_options, options_label
from solitaire_site.play.state import GameState


def deal_link(deal: Deal, options: Options, day: date | None) -> str:
    """Draw and rules are always spelled out, so that the link never depends on a default."""
    path = reverse("daily", args=[day]) if day else reverse("deal", args=[format_deal(deal)])
    return path + query_of(
        **{"draw": options.draw, "rules": options.rules} | changed_options(options)
    )


def shared_text(state: GameState) -> str:
    """An invitation, or the result. It names no card and no move."""
    name = f"Solitaire #{number_of(state.day)}" if state.day else "Solitaire"
    stars = stars_of(state) if state.game.status is Status.WON else ""
    return f"{f'{name} {stars}'.strip()}\n{' · '.join(_outcome(state))}"


def home_seconds(game: Game) -> list[int]:
    """The playing time at which the foundations reached one card, two cards and so on."""
    seconds: list[int] = []
    for moment in history(game.deal, game.options, game.log):
        home = sum(moment.position.foundations)
        seconds = seconds[:home] + [moment.seconds] * (home - len(seconds))
    return seconds


def _outcome(state: GameState) -> list[str]:
    game, par = state.game, state.par
    moves = speech.counted(game.moves, "move")
    if game.status is Status.PLAYING:
        result = f"Can you beat par {par}?" if state.day else "Can you win this deal?"
    elif game.status is Status.LOST:
        result = f"{sum(game.position.foundations)} of 52 cards home. Can you win it?"
    else:
        result = f"{moves}, {speech.against_par(game.moves, par).lower()}" if par else f"Won in {moves}"
    is_assisted = state.assisted and game.status is Status.WON
    return [options_label(game.options), result, *["Assisted"] * is_assisted]

"""The address of a deal, and the few words that go with it."""

from datetime import date

from django.urls import reverse

from game import Deal, Options, Status, format_deal
from solitaire_site.common.params import query_of
from solitaire_site.play import speech
from solitaire_site.play.options import changed_options, options_label
from solitaire_site.play.page import deal_name
from solitaire_site.play.state import GameState, Kind


def deal_link(deal: Deal, options: Options, day: date | None) -> str:
    """Draw and rules are always spelled out, so that the link never depends on a default."""
    path = reverse("daily", args=[day]) if day else reverse("deal", args=[format_deal(deal)])
    return path + query_of(
        **{"draw": options.draw, "rules": options.rules} | changed_options(options)
    )


def shared_text(state: GameState) -> str:
    """An invitation, or the result. It names no card and no move."""
    game = state.game
    is_named = state.kind in (Kind.DAILY, Kind.PRACTICE)
    title = ["Solitaire", *([deal_name(state)] if is_named else []), options_label(game.options)]
    return f"{' · '.join(title)}\n{_outcome(state)}"


def _outcome(state: GameState) -> str:
    game, par = state.game, state.par
    if game.status is Status.PLAYING:
        return f"Can you beat par {par}?" if par else "Can you win this deal?"
    moves, time = speech.counted(game.moves, "move"), speech.clock_face(game.seconds)
    if game.status is Status.WON:
        parts = [f"Won in {moves}{_against_par(game.moves, par)}"]
    else:
        parts = [f"Got {sum(game.position.foundations)} of 52 cards home in {moves}"]
    parts += [time, f"Score {speech.score_face(game, game.score)}"]
    return " · ".join([*parts, "Assisted"] if state.assisted else parts)


def _against_par(moves: int, par: int | None) -> str:
    if par is None:
        return ""
    if moves == par:
        return ", level with par"
    return f", {abs(moves - par)} {'under' if moves < par else 'over'} par"

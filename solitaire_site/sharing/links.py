"""The address of a deal, and the few words that go with it."""

from datetime import date
from urllib.parse import urlencode

from django.http import QueryDict

from game import Deal, Options, Status, format_deal
from solitaire_site.play import speech
from solitaire_site.play.choices import options_label, options_query
from solitaire_site.play.page import deal_name
from solitaire_site.play.sitting import Kind, Sitting


def deal_link(deal: Deal, options: Options, day: date | None) -> str:
    """Draw and rules are always spelled out, so that the link never depends on a default."""
    others = QueryDict(options_query(options)[1:]).dict()
    query = urlencode({"draw": options.draw, "rules": options.rules, **others})
    return f"/solitaire/{day or 'deal/' + format_deal(deal)}?{query}"


def shared_text(sitting: Sitting) -> str:
    """An invitation, or the result. It names no card and no move."""
    game = sitting.game
    is_named = sitting.kind in (Kind.DAILY, Kind.PRACTICE)
    title = ["Solitaire", *([deal_name(sitting)] if is_named else []), options_label(game.options)]
    return f"{' · '.join(title)}\n{_outcome(sitting)}"


def _outcome(sitting: Sitting) -> str:
    game, par = sitting.game, sitting.par
    if game.status is Status.PLAYING:
        return f"Can you beat par {par}?" if par else "Can you win this deal?"
    moves, time = speech.counted(game.moves, "move"), speech.clock_face(game.seconds)
    if game.status is Status.WON:
        parts = [f"Won in {moves}{_against_par(game.moves, par)}"]
    else:
        parts = [f"Got {sum(game.position.foundations)} of 52 cards home in {moves}"]
    parts += [time, f"Score {speech.score_face(game, game.score)}"]
    return " · ".join([*parts, "Assisted"] if sitting.assisted else parts)


def _against_par(moves: int, par: int | None) -> str:
    if par is None:
        return ""
    if moves == par:
        return ", level with par"
    return f", {abs(moves - par)} {'under' if moves < par else 'over'} par"

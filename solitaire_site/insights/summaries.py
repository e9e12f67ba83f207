"""A game's summary in the form that browsers and accounts keep. players/fields.py lists it."""

import re
from collections.abc import Set
from itertools import groupby
from string import ascii_letters
from typing import Any

from game import DECK, Card, Line, Position, parse_card
from game.position_text import UNSEEN, pile_texts
from solitaire_site.common import limits
from solitaire_site.play.state import GameState
from solver.coach import aim_of
from solver.coach.summary import Mistake, Summary

_MOVES_OF_A_PLAY = 6


def as_kept(state: GameState, summary: Summary) -> dict[str, Any]:
    options = state.game.options
    opening = Position.opening(state.game.deal)
    costliest = sorted(summary.mistakes, key=lambda mistake: -mistake.cost)
    kept = sorted(costliest[: limits.MISTAKES_IN_A_SUMMARY], key=lambda mistake: mistake.depth)
    return {
        "id": state.id,
        "draw": options.draw,
        "passes": options.passes or 0,
        "aim": aim_of(state.game).value,
        "restarted": state.restarted,
        "opening": "".join(column.face_up[0] for column in opening.columns[:3]),
        "accuracy": summary.accuracy,
        "luck": _thousandths(summary.luck),
        "adjusted": _thousandths(summary.adjusted),
        "ease": _thousandths(summary.ease),
        "tilt": _thousandths(summary.tilt),
        "mistakes": list(map(_mistake, kept)),
    }


def short_position(position: Position, seen: Set[Card]) -> str:
    """The piles of a position's text and then its pass, with `/` between them.

    A seen card is a letter, by its place in the deck, with `-` before it if it is face down.
    A digit is so many unseen cards. static/js/records/short-position.js reads it.
    """

    def letter(found: re.Match[str]) -> str:
        return "-" * bool(found[1]) + ascii_letters[parse_card(found[2]).number]

    piles = "/".join(pile_texts(position, frozenset(DECK) - seen).values())
    lettered = re.sub(r"(\()?(\w\w)\)?", letter, piles).replace(" ", "").replace(UNSEEN, "?")
    counted = re.sub(r"\?{1,9}", lambda run: str(len(run[0])), lettered)
    return f"{counted}/{position.pass_number}"


def _mistake(mistake: Mistake) -> dict[str, Any]:
    return {
        "move": mistake.move,
        "cost": _thousandths(mistake.cost),
        "habit": str(mistake.habit or ""),
        "position": short_position(mistake.position, mistake.seen),
        "played": _outline(mistake.played),
        "better": _outline(mistake.better),
    }


def _outline(play: Line) -> str:
    """Its moves, with one `draw` for each run of draws and redeals."""
    names = groupby(str(move) if move.card else "draw" for move in play)
    return " ".join([name for name, _ in names][:_MOVES_OF_A_PLAY])


def _thousandths(share: float) -> int:
    return round(1000 * share)

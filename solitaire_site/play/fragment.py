"""The table fragment: everything that a move can change."""

import re
from functools import cache, lru_cache
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from game import Scoring
from game.goals import Goal
from game.messages import in_context, message
from game.scoring import COMBO_WINDOW_MS
from game.steps import last_step
from game.taps import card_to_raise
from solitaire_site.common.problems import is_htmx
from solitaire_site.common.words import shown
from solitaire_site.play import speech
from solitaire_site.play.board import board, marks_without_script
from solitaire_site.play.finish_line import finishing_line
from solitaire_site.play.result import result_card
from solitaire_site.play.sealed_game import seal
from solitaire_site.play.state import Kind
from solitaire_site.play.update import Notice, TableUpdate

# By the id of each figure's element.
_FIGURE_LABELS = {
    # Translators: a noun, over a figure. Keep it to about 8 letters.
    "moves": message("Moves"),
    # Translators: the number of moves to beat, as in golf. Keep it to about 8 letters.
    "par": message("Par"),
    # Translators: a noun, over a figure. Keep it to about 8 letters.
    "score": message("Score"),
    # Translators: the money from all Vegas games. Keep it to about 8 letters.
    "bank": message("Bankroll"),
    "left": in_context("time that remains", "Left"),
    # Translators: the time that a game took. Keep it to about 8 letters.
    "time": message("Time"),
    "pass": in_context("trip through the stock", "Pass"),
    "undos": in_context("undos that remain", "Undos"),
}


def render_fragment(update: TableUpdate) -> SafeString:
    state, game = update.state, update.game
    notice, language = update.notice, get_language()
    outline = _outline(
        language,
        () if state.kind is Kind.PRACTICE else state.goals,
        combo=game.combo if game.combo > 1 and not game.ending else 0,
        begun=game.has_begun,
        ended=bool(game.ending),
        paused=game.paused,
        can_finish=not game.paused and finishing_line(game) is not None,
        held=update.held,
    )
    marks = () if is_htmx(update.request) else marks_without_script(game, state.hint, update.held)
    parts = {
        "attributes": _attributes(update),
        "figures": _figures(update, language),
        "combo_until": str(game.tally.combo.at_ms + COMBO_WINDOW_MS),
        "board": board(game.position, marks),
        "advice": _advice(notice if notice and notice.topic else update.standing_notice),
        "prompt": _prompt(notice) if notice and not notice.topic else "",
        "result": result_card(state) if game.ending else "",
        "sealed": seal(state),
    }
    return SafeString("".join([parts[text] if i % 2 else text for i, text in enumerate(outline)]))


@lru_cache(maxsize=4096)
def _outline(language: str, listed: tuple[Goal, ...], **context: object) -> list[str]:
    """The template's HTML and the names of its `[[parts]]`, by turns. Few moves change it, and to
    render and translate it for each would add a third to their cost."""
    html = render_to_string("play/table.html", {"goals": listed, **context})
    return re.split(r"\[\[(\w+)]]", html)


def _prompt(notice: Notice) -> str:
    return render_to_string("play/prompt.html", {"notice": notice})


def _advice(notice: Notice | None) -> str:
    return render_to_string("play/advice.html", {"notice": notice}) if notice else ""


def _attributes(update: TableUpdate) -> SafeString:
    state, game = update.state, update.game
    data: dict[str, Any] = {
        "status": game.status,
        "moves": game.moves,
        "actions": game.actions,
        "score": game.score,
        "par": state.par,
        "best": state.best,
        "carried-hint" if state.hint_is_carried else "hint": state.hint,
        "stuck": "" if game.is_stuck else None,
        "grade": state.grade,
        "id": state.id,
        "revision": state.revision,
        "ms": game.elapsed_ms if game.has_begun else None,
        "depth": game.depth,
        "undos": game.undos_left,
        "undid": "" if game.undos_used else None,
        "redeals": game.position.redeals_left,
        "redo": last_step(game.undone).move if game.undone else None,
        "safe": card_to_raise(game),
        "ending": game.ending,
        "paused": "" if game.paused else None,
        "assisted": "" if state.assisted else None,
        "refused": "" if update.refused else None,
        "said": escape(update.announcement),
        **{name: escape(value) for name, value in update.data.items()},
    }
    return SafeString(" ".join([f'data-{k}="{v}"' for k, v in data.items() if v is not None]))


def _figures(update: TableUpdate, language: str) -> SafeString:
    game, par = update.game, update.state.par
    limit_ms = game.options.time_limit_ms
    figures = {"moves": str(game.moves)}
    if par:
        figures["par"] = str(par)
    figures["score"] = speech.score_face(game, game.score)
    if game.options.scoring is Scoring.VEGAS and update.state.kind is not Kind.PRACTICE:
        figures["bank"] = ""  # only the browser has the other games
    if limit_ms:
        figures["left"] = speech.clock_face(limit_ms // 1000 - game.seconds)
    else:
        figures["time"] = speech.clock_face(game.seconds)
    if passes := game.position.passes:
        number = game.position.pass_number
        figures["pass"] = shown(
            in_context("passes", "%(number)s of %(passes)s", number=number, passes=passes)
        )
    if game.options.undos:
        figures["undos"] = str(game.undos_left)
    openings = _figure_openings(language)
    return SafeString("".join([f"{openings[key]}{value}</div>" for key, value in figures.items()]))


@cache
def _figure_openings(language: str) -> dict[str, str]:
    return {key: f'<div id="{key}"><dt>{shown(label)}<dd>' for key, label in _FIGURE_LABELS.items()}

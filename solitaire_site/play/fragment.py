"""The table fragment: everything that a move can change."""

from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import Ending, Game, Status
from game.goals import goals
from game.score_sheet import score_sheet
from game.scoring import COMBO_WINDOW_MS
from game.steps import last_step
from game.taps import is_safe_to_raise
from solitaire_site.play import speech
from solitaire_site.play.board import board
from solitaire_site.play.choices import fresh_deal_url, options_query
from solitaire_site.play.finishing import finishing_line
from solitaire_site.play.sealing import seal
from solitaire_site.play.sitting import Kind
from solitaire_site.play.turn import Turn

# A long burst is announced by its end.
_SENTENCES_SAID = 4


def render_fragment(turn: Turn) -> SafeString:
    sitting, game = turn.sitting, turn.game
    can_finish = not game.paused and finishing_line(game) is not None
    context = {
        "attributes": _attributes(turn),
        "sealed": SafeString(seal(sitting)),
        "figures": _figures(turn),
        "goals": () if game.has_begun else goals(game, sitting.par),
        "combo": game.combo if game.combo > 1 and not game.ending else 0,
        "combo_until": str(game.tally.combo.at_ms + COMBO_WINDOW_MS),
        "board": board(game.position),
        "covered": game.paused or bool(game.ending),
        "paused": game.paused,
        "can_finish": can_finish,
        "notice": turn.notice,
        "held": turn.held,
        "result": _result_card(turn) if game.ending else "",
    }
    return render_to_string("play/table.html", context)


def _attributes(turn: Turn) -> SafeString:
    sitting, game = turn.sitting, turn.game
    data: dict[str, Any] = {
        "status": game.status,
        "moves": game.moves,
        "actions": game.actions,
        "score": game.score,
        "par": sitting.par,
        "hint": sitting.hint,
        "grade": sitting.grade.capitalize(),
        "id": sitting.id,
        "revision": sitting.revision,
        "ms": game.elapsed_ms if game.has_begun else None,
        "depth": game.depth,
        "undos": game.undos_left,
        "redeals": game.position.redeals_left,
        "redo": last_step(game.undone).move if game.undone else None,
        "safe": _safe_card(game),
        "ending": game.ending,
        "paused": "" if game.paused else None,
        "assisted": "" if sitting.assisted else None,
        "refused": "" if turn.refused else None,
        "said": escape(" ".join(turn.said[-_SENTENCES_SAID:])),
        **{name: escape(value) for name, value in turn.data.items()},
    }
    return SafeString(" ".join([f'data-{k}="{v}"' for k, v in data.items() if v is not None]))


def _safe_card(game: Game) -> str | None:
    """A card that automatic play may send up. It leaves alone one that the player took down."""
    position = game.position
    tops = [column.face_up[-1] for column in position.columns if column.face_up]
    # In draw 3, taking a card from the waste changes every later draw.
    for card in tops + list(position.waste[-1:] if position.draw == 1 else ()):
        if (
            position.fits_foundation(card)
            and is_safe_to_raise(position, card)
            and not game.was_taken_back(card)
        ):
            return card
    return None


def _figures(turn: Turn) -> SafeString:
    game, par = turn.game, turn.sitting.par
    limit_ms = game.options.time_limit_ms
    figures = {"Moves": str(game.moves)}
    if par:
        figures["Par"] = str(par)
    figures["Score"] = speech.score_face(game, game.score)
    if limit_ms:
        figures["Left"] = speech.clock_face(limit_ms // 1000 - game.seconds)
    else:
        figures["Time"] = speech.clock_face(game.seconds)
    if game.position.passes:
        figures["Pass"] = f"{game.position.pass_number} of {game.position.passes}"
    if game.options.undos:
        figures["Undos"] = str(game.undos_left)
    return SafeString(
        "".join([f'<div id="{k.lower()}"><dt>{k}<dd>{v}</div>' for k, v in figures.items()])
    )


def _result_card(turn: Turn) -> SafeString:
    sitting, game = turn.sitting, turn.game
    assert game.ending
    next_kind = Kind.RANDOM if sitting.kind is Kind.RANDOM else Kind.WINNABLE
    next_grade = sitting.grade if sitting.kind is Kind.WINNABLE else ""
    context = {
        "options_query": options_query(game.options),
        "next_deal": fresh_deal_url(next_kind, game.options, next_grade),
        "sitting": sitting,
        "game": game,
        "won": game.status is Status.WON,
        "dead_end": game.ending is Ending.DEAD_END,
        "heading": speech.ENDINGS[game.ending],
        "time": speech.clock_face(game.seconds),
        "score": speech.score_face(game, game.score),
        "against_par": _against(game.moves, sitting.par, "par"),
        "against_best": _against(game.moves, sitting.best, "the best known line"),
        "goals": goals(game, sitting.par),
        "sheet": [(label, speech.score_face(game, sum_)) for label, sum_ in score_sheet(game)],
    }
    return render_to_string("play/result.html", context, turn.request)


def _against(moves: int, mark: int | None, name: str) -> str:
    if mark is None:
        return ""
    if moves == mark:
        return f"Level with {name} ({mark})"
    return f"{abs(moves - mark)} {'under' if moves < mark else 'over'} {name} ({mark})"

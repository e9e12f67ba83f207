"""A puzzle for its page: the table, the seen stock, and the answer with its frames."""

from collections.abc import Iterator, Set
from typing import Any, NamedTuple

from game import DECK, Card, Game, Line, Options, Position, card_of
from game.cards import SUITS, Cards
from game.messages import message
from game.variants import variant_of
from solitaire_site.coach.frames import Frame, Remark, play_marks
from solitaire_site.coach.odds import percent
from solitaire_site.common.words import card_face
from solitaire_site.play import speech
from solitaire_site.play.board import Marks, board, move_marks
from solver.coach.judgements import result_of
from solver.coach.plays import draws_to_reach, leading_draws
from solver.coach.reasons import advice
from solver.coach.wording import to_play
from solver.puzzles.puzzle import Option, Puzzle


class SeenCard(NamedTuple):
    card: Card | None  # None has not been seen
    face: str
    draws: str | None  # the moves that bring it to the top; None if none do


class Choice(NamedTuple):
    line: str
    words: str
    why: str
    chance: str
    is_right: bool
    is_played: bool


def question(puzzle: Puzzle) -> dict[str, Any]:
    return table(puzzle.position, puzzle.unseen) | {
        "layout": layout(puzzle.position, puzzle.unseen)
    }


def table(position: Position, unseen: Set[Card]) -> dict[str, Any]:
    return {
        "position": position,
        "draw": variant_of(position.draw).name,
        "frame": _frame(position, (), "", []),
        "waste": _packets(position, unseen, position.waste),
        "stock": _packets(position, unseen, position.stock),
        "can_draw": any(draws_to_reach(position, frozenset(DECK) - unseen).values()),
    }


def choices(puzzle: Puzzle, played: Option | None = None) -> list[Choice]:
    options = list(puzzle.options)
    if played:
        results = [result_of(puzzle.position, one.line) for one in (*options, played)]
        at = results.index(results[-1])
        options[at : at + 1] = [played]
    ordered = sorted(options, key=lambda one: -one.chance)
    return [
        Choice(
            " ".join(one.line),
            to_play(puzzle.position, one.line),
            one.why,
            percent(one.chance),
            puzzle.is_right(one.chance),
            one == played,
        )
        for one in ordered
    ]


def frames(puzzle: Puzzle, played: Option | None) -> list[Frame]:
    """The best line. Its first frame shows the player's choice beside it."""
    best = puzzle.options[0]
    marks = play_marks(best.line, "shown")
    if played and not puzzle.is_right(played.chance):
        marks = play_marks(played.line, "mistake") + play_marks(best.line, "better")
    first, *later = _steps(puzzle)
    return [first._replace(board=board(puzzle.position, marks)), *later]


def _steps(puzzle: Puzzle) -> Iterator[Frame]:
    """A run of draws is one step. No frame follows the last, which may turn an unseen card."""
    position, rest, number = puzzle.position, puzzle.plan, 1
    while rest:
        remark = Remark("", "", advice(position, puzzle.seen, rest))
        label = message("Best line, step %(step)s", step=number)
        yield _frame(position, move_marks(rest[0], "shown"), label, [remark])
        done: Line = leading_draws(rest) or rest[:1]
        position, rest, number = position.play_line(done), rest[len(done) :], number + 1


def _frame(position: Position, marks: Marks, label: str, remarks: list[Remark]) -> Frame:
    in_words = speech.whole_table(Game(DECK, Options(position.draw), position))
    return Frame(board(position, marks), label, "", remarks, in_words)


def _packets(position: Position, unseen: Set[Card], cards: Cards) -> list[list[SeenCard]]:
    """In the groups in which they are drawn."""
    reach, size = draws_to_reach(position, frozenset(DECK) - unseen), position.draw
    shown = [
        SeenCard(None, "?", None)
        if card in unseen
        else SeenCard(card, card_face(card), " ".join(reach[card]) if card in reach else None)
        for card in cards
    ]
    return [shown[at : at + size] for at in range(0, len(shown), size)]


def layout(position: Position, unseen: Set[Card] = frozenset()) -> dict[str, Any]:
    """A `Layout` of static/js/model/layout.js."""
    piles = {"stock": position.stock, "waste": position.waste}
    for suit, height in enumerate(position.foundations):
        piles[f"F{SUITS[suit]}"] = tuple(card_of(rank + 1, suit) for rank in range(height))
    columns = {str(number): column for number, column in enumerate(position.columns, 1)}
    piles |= {name: column.hidden + column.face_up for name, column in columns.items()}
    return {
        "rules": {
            "draw": position.draw, "passes": position.passes,
            "classic": False, "timed": False, "undos": None,
        },
        "piles": {
            name: [None if card in unseen else card for card in cards]
            for name, cards in piles.items()
        },
        "hidden": {name: len(column.hidden) for name, column in columns.items()},
        "redeals": position.redeals_left,
        "depth": 0, "moves": 0, "begun": True, "undos": None, "paused": False, "ending": "",
        "steps": [], "undone": [],
    }  # fmt: skip

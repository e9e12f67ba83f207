"""Boards as other programs print them. Each reader gives None for a form that is not its own."""

import re
from typing import Any

from game import Card, MalformedPosition
from game.messages import message
from game.piles import Piles, Written
from game.position_text import read_foundations, read_pile, split_label
from solitaire_site.deal_formats.shapes import with_rank_letters
from solitaire_site.deal_formats.source import Reading, Source

LETTER_HEADS = re.compile(r"\s*(?:A +B +C +D +E|F +G +H +I +J +K +L)\s*")
LEAST_MOVES = re.compile(r"\s*Minimum Moves Needed\b.*")
_CELL = re.compile(r"(\+?)([^\s+]+)")
_SIGODEN_PILE = re.compile(r"\s*(Stock|Waste|Foundation[1-4]|Tableau[1-7]):(.*)")


def pysol(source: Source) -> Reading | None:
    """The talon, then the columns. Klondike-Solver's copy has the waste, top first, before ==>."""
    piles = [(name, rest) for name, rest in map(split_label, source.lines) if name or rest.strip()]
    labelled, columns = dict(piles), [rest for label, rest in piles if not label]
    if not columns or not piles[0][0] or labelled.keys() - {"", "stock", "foundations"}:
        return None
    waste, _, stock = labelled.get("stock", "").replace("<==", "").rpartition("==>")
    board = Piles(
        [read_pile(line.lstrip(" :"), str(number)) for number, line in enumerate(columns, 1)],
        _cards(stock, "stock"),
        _cards(waste, "waste")[::-1],
        read_foundations(labelled.get("foundations", "")),
    )
    return source.laid_out(_board_of("PySol"), board)


def klondike_solver(source: Source) -> Reading | None:
    """Piles 0 to 12, each from its top card down, with `-` before a face-down card."""
    lines = [line for line in source.lines if line.strip() and not LEAST_MOVES.match(line)]
    numbered = dict(map(split_label, lines))
    if "8" not in numbered or not all(label.isdigit() for label in numbered):
        return None
    if len(numbered) < len(lines) or max(map(int, numbered)) > 12:
        raise MalformedPosition(
            message("The piles of this board must be numbered 0 to 12, each once.")
        )

    def pile(number: int, name: str) -> list[Written]:
        face_up, _, face_down = numbered.get(str(number), "").partition("-")
        return read_pile(f"{face_up} ({face_down.replace('-', ' ')})", name)

    board = Piles(
        [pile(number, str(number))[::-1] for number in range(1, 8) if str(number) in numbered],
        [one.card for one in pile(8, "stock")],
        [one.card for one in pile(0, "waste")][::-1],
        read_foundations(" ".join(numbered.get(str(number), "") for number in range(9, 13))),
    )
    return source.laid_out(_board_of("Klondike-Solver"), board)


def minimal_klondike(source: Source) -> Reading | None:
    """Cards stand under the letters of their piles. Below a gap come the stock and the waste."""
    lines = source.lines
    heads = [at for at, line in enumerate(lines) if LETTER_HEADS.fullmatch(line)]
    if len(heads) != 2 or heads[1] - heads[0] > 2 or "".join(lines[: heads[0]]).strip():
        return None
    edges = [letter.end() for letter in re.finditer(r"\S", lines[heads[1]])]
    below = [line.rstrip() for line in lines[heads[1] + 1 :]]
    gap = below.index("") if "" in below else len(below)
    columns: list[list[Written]] = [[] for _ in edges]
    for cell in (cell for row in below[:gap] for cell in _CELL.finditer(row)):
        if cell.end() not in edges:
            raise MalformedPosition(
                message(
                    "“%(text)s” stands under no column. Paste the board with its spaces.",
                    text=cell[2][:12],
                )
            )
        at = edges.index(cell.end())
        columns[at] += [Written(card, not cell[1]) for card in _cards(cell[2], str(at + 1))]
    tops = list(_CELL.finditer("".join(lines[heads[0] + 1 : heads[1]])))
    talon = _CELL.findall(" ".join(below[gap:]))
    waste = [cell[2] for cell in tops if cell.end() <= edges[0]]
    waste += [card for plus, card in talon if plus]
    board = Piles(
        columns,
        _cards(" ".join(card for plus, card in talon if not plus), "stock"),
        _cards(" ".join(reversed(waste)), "waste"),
        read_foundations(" ".join(cell[2] for cell in tops if cell.end() > edges[0])),
    )
    return source.laid_out(_board_of("MinimalKlondike"), board)


def sigoden(source: Source) -> Reading | None:
    """The stock from its last card, and a bar before face-up cards. Empty piles are left out."""
    lines = [_SIGODEN_PILE.fullmatch(line) for line in source.lines if line.strip()]
    piles = {line[1]: line[2] for line in lines if line}
    if len(piles) < len(lines) or not re.search(r"Tableau[1-7]:.*\|", source.text):
        return None
    columns = [piles.get(f"Tableau{number}", "").rpartition("|") for number in range(1, 8)]
    board = Piles(
        [read_pile(f"({down}){up}", str(n)) for n, (down, _, up) in enumerate(columns, 1)],
        _cards(piles.get("Stock", ""), "stock")[::-1],
        _cards(piles.get("Waste", "").replace("|", ""), "waste"),
        read_foundations(" ".join(piles.get(f"Foundation{n}", "") for n in range(1, 5))),
    )
    return source.laid_out(_board_of("sigoden/klondike"), board)


def solvitaire(source: Source, board: dict[str, Any]) -> Reading:
    """The JSON of Solvitaire and lonelybot. A lower-case suit is face down."""
    columns = board.get("tableau piles")
    if not isinstance(columns, list):
        raise MalformedPosition(
            message("This JSON has no list called “%(name)s”.", name="tableau piles")
        )
    home = board.get("foundations", board.get("foundation", []))
    if isinstance(home, list) and all(isinstance(pile, list) for pile in home):
        home = [card for pile in home for card in pile]
    piles = Piles(
        [_listed(column, str(number)) for number, column in enumerate(columns, 1)],
        [one.card for one in _listed(board.get("stock", []), "stock")][::-1],
        [one.card for one in _listed(board.get("waste", []), "waste")],
        read_foundations(" ".join(one.card or "??" for one in _listed(home, "foundations"))),
    )
    return source.laid_out(_board_of("Solvitaire"), piles)


def _listed(words: Any, pile: str) -> list[Written]:
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise MalformedPosition(
            message("In this JSON, pile “%(name)s” is not a list of cards.", name=pile)
        )
    return [
        Written(card, word[-1] in "cdhs")
        for word in words
        for card in _cards(with_rank_letters(word.upper()), pile)
    ]


def _cards(text: str, pile: str) -> list[Card | None]:
    return [one.card for one in read_pile(text, pile)]


def _board_of(program: str) -> str:
    # Translators: this and its like say what kind of text was pasted.
    return message("A board from %(program)s", program=program)

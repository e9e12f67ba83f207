"""A position, written as each other program would write it."""

import json

from game import card_of


def piles_of(position):
    return [column.hidden + column.face_up for column in position.columns]


def tops_of(position):
    return [card_of(rank, suit) if rank else "" for suit, rank in enumerate(position.foundations)]


def by_column(position):
    return "\n".join(map(" ".join, [*piles_of(position), position.stock]))


def by_row(position):
    rows = [[pile[row] for pile in piles_of(position)[row:]] for row in range(7)]
    return "\n".join(map(" ".join, [*rows, position.stock[:12], position.stock[12:]]))


def digits(deal):
    return "".join(f"{card.rank:02}{card.suit + 1}" for card in deal)


def _bracketed(column):
    return " ".join([*(f"<{card}>" for card in column.hidden), *column.face_up])


def pysol(position):
    return "\n".join([f"Talon: {' '.join(position.stock)}", *map(_bracketed, position.columns)])


def pysol_copy(position):
    home = (f"{s}-{top[:1] or 0}" for s, top in zip("CDHS", tops_of(position), strict=True))
    talon = " ".join([*position.waste[::-1], "==>", *position.stock, "<=="])
    columns = (f": {_bracketed(column)}" for column in position.columns)
    return "\n".join([f"Foundations: {' '.join(home)}", f"Talon: {talon}", *columns])


def solvitaire(position, indent=2):
    def named(cards):
        return [card.replace("T", "10") for card in cards]

    columns = [
        named([card[0] + card[1].lower() for card in hidden]) + named(face_up)
        for hidden, face_up in position.columns
    ]
    home = [named(pile) for pile in _foundation_piles(position)]
    board = {"tableau piles": columns, "stock": named(position.stock[::-1])}
    board |= {"waste": named(position.waste)}
    board |= (
        {"foundations": [card for pile in home for card in pile]}
        if indent
        else {"foundation": home}
    )
    return json.dumps(board, indent=indent)


def lonelybot(position):
    return solvitaire(position, indent=None)


def _foundation_piles(position):
    return [
        [card_of(rank + 1, suit) for rank in range(height)]
        for suit, height in enumerate(position.foundations)
    ]


def klondike_solver(position):
    def written(face_up, hidden=()):
        return "".join([*(f"{c} " for c in face_up[::-1]), *(f"-{c}" for c in hidden[::-1])])

    piles = [
        written(position.waste),
        *(written(face_up, hidden) for hidden, face_up in position.columns),
        written(position.stock[::-1]),
        *map(written, _foundation_piles(position)),
    ]
    lines = [f"{number:2}: {pile}" for number, pile in enumerate(piles)]
    return "\n".join([*lines, "Minimum Moves Needed: 84"])


def minimal_klondike(position):
    def in_sevens(cells):
        return ["".join(cells[at : at + 7]) for at in range(0, len(cells), 7)]

    tops = [*(position.waste[-1:] or [""]), "", "", *tops_of(position)]
    columns = [[*(f" {c}" for c in down), *(f"+{c}" for c in up)] for down, up in position.columns]
    rows = [
        "".join(column[row] if row < len(column) else "   " for column in columns)
        for row in range(max(map(len, columns)) + 1)
    ]
    return "\n".join(
        [
            "  A        B  C  D  E",
            "".join(f"{top:>3}" for top in tops),
            "  F  G  H  I  J  K  L",
            *rows,
            *in_sevens([f" {card}" for card in position.stock]),
            *in_sevens([f"+{card}" for card in position.waste[-2::-1]]),
        ]
    )


def sigoden(position):
    def written(cards):
        return "".join(card[0] + "♣♦♥♠"[card.suit] for card in cards)

    waste = position.waste and f"{written(position.waste[:-1])}|{written(position.waste[-1:])}"
    piles = {"Stock": written(position.stock[::-1]), "Waste": waste}
    piles |= {
        f"Foundation{n}": top and written([top]) for n, top in enumerate(tops_of(position), 1)
    }
    for number, (hidden, face_up) in enumerate(position.columns, 1):
        piles[f"Tableau{number}"] = face_up and f"{written(hidden)}|{written(face_up)}"
    lines = [f"{name}: {cards}" for name, cards in piles.items() if cards]
    return "\n".join([*lines, f"DrawCount: {position.draw}"])


def unlabelled(position):
    columns = [
        _bracketed(column).replace("<", "(").replace(">", ")") for column in position.columns
    ]
    rest = map(" ".join, (position.stock, position.waste, filter(None, tops_of(position))))
    return "\n".join(line or "-" for line in [*columns, *rest])


OF_POSITIONS = (
    pysol_copy, solvitaire, lonelybot, klondike_solver, minimal_klondike, sigoden, unlabelled,
)  # fmt: skip
OF_OPENINGS = (by_column, by_row, pysol, *OF_POSITIONS)

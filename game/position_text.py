"""A position as a person reads and types it: a line for each pile. See docs/positions.md."""

import re
import unicodedata
from collections.abc import Iterator, Sequence, Set

from game.cards import Card, card_of, parse_card, plain_spelling
from game.errors import MalformedCard, MalformedPosition
from game.messages import message
from game.moves import COLUMNS
from game.piles import Piles, Written, pile_name, position_of
from game.position import Position
from game.variants import DRAWS, not_a_draw

UNSEEN, REST = "??", "..."
PILES = (*map(str, COLUMNS), "stock", "waste", "foundations")

_NAMES = {
    "stock": "stock|talon|deck|draw pile",
    "waste": "waste|discard(?: pile)?",
    "foundations": "foundations?|home",
    "draw": "draw",
    "pass": "pass",
    "passes": "passes",
}
_LABEL = re.compile(
    r"\s*(?:(?:(?:column|col|pile|tableau|c|t)\.? ?)?(?P<column>\d\d?) ?(?::|[.)](?=\s|$))|"
    + "|".join(rf"(?P<{name}>{words})\b ?[:=]?" for name, words in _NAMES.items())
    + ")",
    re.IGNORECASE,
)
_WORD = re.compile(r"[(<\[]|[)>\]]|\.{3,}|\?\??|[^\s,;()<>\[\]?]{1,2}")
_NOTHING = re.compile(r"[-–—_\s]*|\s*\(?(?:empty|none)\)?\s*", re.IGNORECASE)
_PASS = re.compile(r"([0-9]{1,4})(?: of ([0-9]{1,4}))?", re.IGNORECASE)


def parse_position(
    text: str, draw: int = 1, passes: int | None = None
) -> tuple[Position, frozenset[Card]]:
    """The position, and the cards that are written as `??`.

    Those fill their places in the order of the deck. `draw` and `passes` hold unless the text
    names its own. Raises MalformedPosition, which names the card or the line at fault.
    """
    lines = _by_label(text)
    stock, _, after_rest = lines.get("stock", "").partition(REST)
    if after_rest.strip(". "):
        raise MalformedPosition(message("Nothing can follow ... in the stock."), "stock")
    before_rest, is_waste_open, waste = lines.get("waste", "").rpartition(REST)
    if before_rest.strip(". ") or (is_waste_open and not waste.strip()):
        words = message("In the waste, write ... first, and then at least its top card.")
        raise MalformedPosition(words, "waste")
    piles = Piles(
        [read_pile(lines[pile], pile) for pile in PILES[: len(COLUMNS)] if pile in lines],
        [one.card for one in read_pile(stock, "stock")],
        [one.card for one in read_pile(waste, "waste")],
        read_foundations(lines.get("foundations", "")),
        is_stock_open=REST in lines.get("stock", ""),
        is_waste_open=bool(is_waste_open),
    )
    return position_of(piles, *_rules(lines, draw, passes))


def format_position(position: Position, unseen: Set[Card] = frozenset()) -> str:
    """The text that `parse_position` reads, with `??` for each card of `unseen`."""
    piles = pile_texts(position, unseen)
    lines = [f"{pile.capitalize()}: {cards or '-'}" for pile, cards in piles.items()]
    limit = f" of {position.passes}" if position.passes else ""
    return "\n".join([*lines, f"Draw: {position.draw}", f"Pass: {position.pass_number}{limit}"])


def pile_texts(position: Position, unseen: Set[Card]) -> dict[str, str]:
    """The cards of each of PILES."""

    def written(cards: Sequence[Card], form: str = "{}") -> list[str]:
        return [UNSEEN if card in unseen else form.format(card) for card in cards]

    tops = [card_of(rank, suit) for suit, rank in enumerate(position.foundations) if rank]
    piles = [written(hidden, "({})") + written(face_up) for hidden, face_up in position.columns]
    piles += map(written, (position.stock, position.waste, tops))
    return dict(zip(PILES, map(" ".join, piles), strict=True))


def split_label(line: str) -> tuple[str, str]:
    """What a line is about, such as `3` or `stock`, and the rest. The first may be empty."""
    found = _LABEL.match(line)
    if not found or not found.lastgroup:
        return "", line
    label = str(int(found["column"])) if found["column"] else found.lastgroup
    return label, line[found.end() :]


def read_pile(text: str, pile: str) -> list[Written]:
    """Cards in brackets are face down."""
    return [] if _NOTHING.fullmatch(text) else list(_each_card(text, pile))


def read_foundations(text: str) -> list[Card]:
    """Top cards, whole piles, or PySol's `H-5 C-0`."""
    text = re.sub(r"([CDHS])-([0-9ATJQK])", r"\2\1", plain_spelling(text))
    cards = read_pile(re.sub(r"0[CDHS]|-", " ", text), "foundations")
    if not all(one.card for one in cards):
        words = message("The cards on the foundations are face up.")
        raise MalformedPosition(words, "foundations")
    return [one.card for one in cards if one.card]


def _each_card(text: str, pile: str) -> Iterator[Written]:
    is_down = False
    for word in _WORD.findall(plain_spelling(text)):
        if word in ("(", "<", "[", ")", ">", "]"):
            is_down = word in "(<["
        elif word in ("?", UNSEEN, "XX"):
            yield Written(None)
        else:
            try:
                yield Written(parse_card(word), is_down)
            except MalformedCard as error:
                # Translators: `reason` is a whole sentence about a card of that pile.
                words = message("%(pile)s: %(reason)s", pile=pile_name(pile), reason=error.words)
                raise MalformedPosition(words, pile) from None


def _by_label(text: str) -> dict[str, str]:
    """A line without a label is the next pile, or goes on with a labelled stock."""
    lines: dict[str, str] = {}
    last_label = ""
    for line in re.split(r"[\r\n/]", unicodedata.normalize("NFKC", text)):
        label, rest = split_label(line)
        if not label and not rest.strip():
            continue
        if not label and last_label == "stock":
            lines["stock"] += f" {rest}"
            continue
        last_label = label
        label = label or next((pile for pile in PILES if pile not in lines), "")
        if not label:
            text = rest.strip()[:20]
            raise MalformedPosition(message("“%(text)s” comes after the last pile.", text=text))
        if label.isdigit() and label not in PILES:
            raise MalformedPosition(message("The columns are 1 to 7, not %(text)s.", text=label))
        if label in lines:
            name = pile_name(label) if label in PILES else line.strip()[:20]
            raise MalformedPosition(message("There are two lines for “%(name)s”.", name=name))
        lines[label] = rest.strip()
    return lines


def _rules(lines: dict[str, str], draw: int, passes: int | None) -> tuple[int, int | None, int]:
    if lines.get("draw", "1") not in map(str, DRAWS):
        raise MalformedPosition(not_a_draw(f"“{lines['draw'][:12]}”"))
    found = _PASS.fullmatch(lines.get("pass", "1"))
    if not found or "passes" in lines:
        raise MalformedPosition(
            message(
                "Write the pass like “%(limited)s”, or like “%(unlimited)s” with no limit.",
                limited="Pass: 2 of 3",
                unlimited="Pass: 2",
            )
        )
    if "pass" in lines:
        passes = int(found[2]) if found[2] else None
    return int(lines.get("draw", draw)), passes, int(found[1])

"""Why a lost position is lost, told with the hidden cards: which card could not move, and why."""

from collections.abc import Iterator, Set
from enum import StrEnum, auto
from typing import NamedTuple

from game import DECK, Card, Position, card_of
from game.cards import KING, Cards
from game.messages import Message, message, sentences
from solver.coach.plays import covering_cards
from solver.coach.reach import reach
from solver.coach.wording import kind_of

_MOST_BLOCKS = 2
_ALL = frozenset(DECK)


class Where(StrEnum):
    UNDER = auto()  # face down, beneath a card that does not move
    TAKEN = auto()  # face up, with another card on it
    IN_STOCK = auto()
    RAISED = auto()


class Missing(NamedTuple):
    card: Card
    where: Where
    by: Card | None = None  # the card above it


class Block(NamedTuple):
    """A card that did not move, and what it lacked."""

    card: Card
    parents: tuple[Missing, ...]  # none for a King
    lower: Missing | None  # a card that had to go up before it

    @property
    def cards(self) -> Cards:
        """Those that `text` is about."""
        missing = (*self.parents, *filter(None, [self._own_lower]))
        return (self.card, *(card for part in missing for card in (part.card, part.by) if card))

    @property
    def text(self) -> str:
        if not (lower := self._own_lower):
            return self._need
        stays = message(
            "The %(card)s could not go up, with the %(lower)s under it.",
            card=self.card.name,
            lower=lower.card.name,
        )
        return sentences(self._need, stays)

    @property
    def _need(self) -> str:
        card = self.card.name
        if not self.parents:
            return message("The %(card)s needed an empty column, and there was none.", card=card)
        one, other = self.parents
        if one[1:] == other[1:]:
            return _needed_either(self.card, one)
        need = message("The %(card)s needed %(kind)s.", card=card, kind=kind_of(one.card))
        return sentences(need, _where(one), _where(other))

    @property
    def _own_lower(self) -> Missing | None:
        return self.lower if self.lower and self.lower.by == self.card else None


def _needed_either(card: Card, parent: Missing) -> Message:
    """Both parents were where this one was."""
    need = {"card": card.name, "kind": kind_of(parent.card)}
    if parent.by == card:
        return message("The %(card)s needed %(kind)s, and both lay under it.", **need)
    if parent.by:
        return message(
            "The %(card)s needed %(kind)s, and both lay under the %(cover)s.",
            **need,
            cover=parent.by.name,
        )
    if parent.where is Where.RAISED:
        return message("The %(card)s needed %(kind)s, and both had gone up.", **need)
    return message("The %(card)s needed %(kind)s, and both were stuck in the stock.", **need)


def _where(part: Missing) -> Message:
    card = part.card.name
    if part.by and part.where is Where.TAKEN:
        # Translators: `card` is a place that another card needed, and `cover` is the card that lies
        # on it.
        return message("The %(card)s was taken by the %(cover)s.", card=card, cover=part.by.name)
    if part.by:
        return message("The %(card)s lay under the %(cover)s.", card=card, cover=part.by.name)
    if part.where is Where.RAISED:
        return message("The %(card)s had gone up.", card=card)
    return message("The %(card)s was stuck in the stock.", card=card)


class Cause(NamedTuple):
    text: str
    cards: Cards  # to point at


def proved_cause(position: Position, suspect: Card | None = None) -> Cause | None:
    """Cards that hold each other down, however the game is played on."""
    return _told(position, knot(position), suspect)


def cause_at_the_end(position: Position, suspect: Card | None = None) -> Cause | None:
    """The cards that no order of moves frees. None if there are too many orders to try."""
    found = reach(position, _ALL)
    if not found.is_complete:
        return None
    stuck = [[card for card in pile if card not in found.freed] for pile in _covers(position)]
    held = {cards[-1] for cards in stuck if cards}
    blocks = {
        card: block
        for card in sorted(held)
        if (block := _block(position, card, held))
        and found.freed.isdisjoint(p.card for p in block.parents if p.where is Where.IN_STOCK)
    }
    return _told(position, blocks, suspect) or _out_of_reach(position, found.drawn)


def _covers(position: Position) -> list[Cards]:
    """Of each column, the cards that lie directly on a face-down one, from the felt up."""
    return [(hidden + face_up[:1])[1:] for hidden, face_up in position.columns]


def knot(position: Position) -> dict[Card, Block]:
    """The largest set of cards of which none can move before another has. If any, all is lost."""
    still = [*covering_cards(position), *(c for column in position.columns for c in column.hidden)]
    while True:
        held = set(still)
        blocks = {
            c: b for c in still if (b := _block(position, c, held)) and _holds(position, b, held)
        }
        if len(blocks) == len(still):
            return blocks
        still = list(blocks)


def _holds(position: Position, block: Block, held: Set[Card]) -> bool:
    if block.lower is None:
        return False
    if block.card.rank == KING:
        return all(
            not held.isdisjoint(cards := column.hidden + column.face_up)
            or (cards and cards[0].rank == KING and _buried_lower(position, cards[0], held))
            for column in position.columns
        )
    # A twin on one parent stays there if the other parent is buried and the twin cannot go up.
    return any(part.where is Where.UNDER for part in block.parents) and all(
        part.where is Where.UNDER or (part.by and _buried_lower(position, part.by, held))
        for part in block.parents
    )


def _block(position: Position, card: Card, held: Set[Card]) -> Block | None:
    """None if one of its parents is free, or could soon be."""
    if card.rank == KING and not all(column.face_up for column in position.columns):
        return None
    parents = [_missing(position, parent, card, held) for parent in DECK if card.can_lie_on(parent)]
    if not all(parents):
        return None
    return Block(card, tuple(filter(None, parents)), _buried_lower(position, card, held))


def _missing(position: Position, card: Card, wanted_by: Card, held: Set[Card]) -> Missing | None:
    for hidden, face_up in position.columns:
        if card in hidden:
            above = [c for c in (*hidden[hidden.index(card) + 1 :], face_up[0]) if c in held]
            by = wanted_by if wanted_by in above else next(reversed(above), None)
            return Missing(card, Where.UNDER, by) if by else None
        if card in face_up:
            on_it = face_up[face_up.index(card) + 1 :]
            return Missing(card, Where.TAKEN, on_it[0]) if on_it else None
    is_raised = card.rank <= position.foundations[card.suit]
    return Missing(card, Where.RAISED if is_raised else Where.IN_STOCK)


def _buried_lower(position: Position, card: Card, held: Set[Card]) -> Missing | None:
    lower = (_missing(position, card_of(r, card.suit), card, held) for r in range(1, card.rank))
    buried = [part for part in lower if part and part.where is Where.UNDER]
    return min(buried, key=lambda part: part.by != card, default=None)


def _told(position: Position, blocks: dict[Card, Block], suspect: Card | None) -> Cause | None:
    """Start from the card whose story is the plainest, and follow whatever holds it down."""

    def plainness(block: Block) -> tuple[bool, int, bool, int]:
        buried = [part.by for part in block.parents if part.where is Where.UNDER]
        taken = sum(part.where is Where.TAKEN for part in block.parents)
        chain = len(list(_chain(blocks, block)))
        return block.card == suspect, 2 * len(buried) + taken, len(set(buried)) == 1, -chain

    covers = {card for pile in _covers(position) for card in pile}
    if not (starts := [block for card, block in blocks.items() if card in covers]):
        return None
    told = list(_chain(blocks, max(starts, key=plainness)))[:_MOST_BLOCKS]
    told[1:] = [block._replace(lower=None) for block in told[1:] if not _repeats(block, told[0])]
    cards = dict.fromkeys(card for block in told for card in block.cards)
    return Cause(sentences(*(block.text for block in told)), tuple(cards))


def _repeats(block: Block, first: Block) -> bool:
    """A twin lacks the same two cards, and the first block has said where they are."""
    return (block.card.rank, block.card.is_red) == (first.card.rank, first.card.is_red)


def _chain(blocks: dict[Card, Block], first: Block) -> Iterator[Block]:
    chain = [first]
    for block in chain:
        yield block
        for part in block.parents:
            if part.where is Where.UNDER and part.by in blocks and blocks[part.by] not in chain:
                chain.append(blocks[part.by])


def _out_of_reach(position: Position, drawn: Set[Card]) -> Cause | None:
    """With no column to blame, the foundations wait for a card that the draws do not bring."""
    if not (lost := sorted({*position.stock, *position.waste} - drawn)):
        return None
    card = min(lost, key=lambda card: card.rank)
    text = message(
        "The %(card)s had to go up, but no draw could bring it to the top of the waste any more.",
        card=card.name,
    )
    return Cause(text, (card,))

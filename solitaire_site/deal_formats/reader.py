"""What one text names: a deal, a position or a page of the site. Its form is told by itself."""

import json
import unicodedata
from collections.abc import Callable

from game import MalformedDeal
from game.messages import message, plural
from game.piles import check_rules
from solitaire_site.common import limits
from solitaire_site.deal_formats import boards, typed
from solitaire_site.deal_formats.links import OWN_LINK, linked_deals
from solitaire_site.deal_formats.numbers import numbered_deals
from solitaire_site.deal_formats.shapes import Order, cards_among_words, cards_in
from solitaire_site.deal_formats.source import NOISE, Defaults, Reading, Source
from solitaire_site.deal_formats.stated_rules import Stated, agreed, rules_in, without_rules

NO_DEAL = message("There is no card, link or deal number in this text.")
_CARDS_IN_A_REMARK = 3  # the most


def read(text: str, defaults: Defaults) -> Reading:
    """Raises a GameError that says why the text names nothing, or more than one thing."""
    check_size(text)
    text = unicodedata.normalize("NFKC", text)
    stated = rules_in(text)
    source = Source(without_rules(text), defaults._replace(**stated))
    reading = next(filter(None, (reader(source) for reader in _READERS)))
    return with_rules(reading, stated, defaults)


def with_rules(reading: Reading, stated: Stated, defaults: Defaults) -> Reading:
    """The reading under all that its text says, and under the defaults for the rest."""
    stated = agreed(reading.stated, stated)
    draw, passes, _, pass_number = defaults._replace(**stated)
    check_rules(draw, passes, pass_number)
    position = reading.position
    return reading._replace(
        position=position and position._replace(draw=draw, passes=passes, pass_number=pass_number),
        # A single unseen card can be only one.
        unseen=reading.unseen if len(reading.unseen) > 1 else frozenset(),
        stated=stated,
    )


def check_size(text: str) -> None:
    if len(text) > limits.DEAL_CHARACTERS or text.count("\n") > limits.DEAL_LINES:
        raise MalformedDeal(
            message(
                "That is too long for one deal. The most is %(characters)s characters, in "
                "%(lines)s lines.",
                characters=limits.DEAL_CHARACTERS,
                lines=limits.DEAL_LINES,
            )
        )


def only_one(readings: list[Reading]) -> Reading:
    """One deal may be given several times over, say by its number and by its cards."""
    deals = {one.position or one.link: one for one in reversed(readings)}
    if len(deals) > 1:
        raise MalformedDeal(
            plural(
                "This holds %(count)s deal. Give one at a time.",
                "This holds %(count)s deals. Give one at a time.",
                len(deals),
            )
        )
    return readings[0]._replace(stated=agreed(*(one.stated for one in readings)))


def _from_json(source: Source) -> Reading | None:
    text = source.text.strip(f"{NOISE} \t\r\n,")
    if not text.startswith("{"):
        return None
    try:
        board = json.loads(text)
    except json.JSONDecodeError as error:
        words = message("This JSON is damaged in its line %(line)s.", line=error.lineno)
        raise MalformedDeal(words) from None
    except (RecursionError, ValueError):
        raise MalformedDeal(message("This JSON holds no deal.")) from None
    stated = {name: board[name] for name in ("draw", "passes") if name in board}
    if any(type(value) is not int and value is not None for value in stated.values()):
        raise MalformedDeal(message("In this JSON, the draw or the passes are not a number."))
    own = board.get("position") or board.get("deal")
    if isinstance(own, str) and "tableau piles" not in board:
        reading = read(own, source.defaults._replace(order=Order.ROWS))
    else:
        reading = boards.solvitaire(source, board)
    rules = agreed(reading.stated, stated)
    return reading._replace(stated=rules, is_order_open=False, line=board.get("line"))


def _by_name(source: Source) -> Reading | None:
    """A link or a number, whatever words stand around it."""
    words = OWN_LINK.sub(" ", source.text)
    named = [*linked_deals(source.text), *numbered_deals(words)]
    if named and len(cards_among_words(words)) > _CARDS_IN_A_REMARK:
        raise MalformedDeal(message("This names a deal, and has cards too. Give one or the other."))
    return only_one(named) if named else None


def _without_cards(source: Source) -> None:
    if not cards_in(" ".join(source.lines).replace("?", "")):
        raise MalformedDeal(NO_DEAL)


# The first that knows the form reads it, or says what is wrong with it.
_READERS: tuple[Callable[[Source], Reading | None], ...] = (
    _from_json,
    _by_name,
    typed.digits,
    _without_cards,
    boards.sigoden,
    typed.unknown_layout,
    typed.by_shape,
    boards.minimal_klondike,
    boards.klondike_solver,
    boards.pysol,
    typed.position,
    typed.bare_cards,
)

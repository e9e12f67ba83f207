"""What the coach says of a Vegas game: how much is still to be had."""

from game import DECK
from game.messages import message, plural, sentences
from game.scoring import vegas_dollars
from solitaire_site.coach import search_queue
from solitaire_site.play.speech import money
from solitaire_site.play.state import GameState
from solitaire_site.play.update import Notice, Offer, TableUpdate
from solver.coach.most_cards import NO_MORE_CARDS, cards_after, most_cards

_FOR_A_WIN = money(vegas_dollars(len(DECK)))
ALL_TO_MAKE = Notice(
    message("You can still win, for a score of %(amount)s.", amount=_FOR_A_WIN), topic="verdict"
)


def still_to_make(update: TableUpdate) -> Notice:
    position = update.game.position
    found = search_queue.run(update.request, lambda _: most_cards(position))
    # The line that hints are following may be better than a fresh search finds.
    most = max(found.cards, cards_after(position, update.state.plan))
    if most == sum(position.foundations):
        return no_more_cards(update.state, is_proved=found.is_proved)
    text = plural(
        "%(count)s more card can still go home, for a score of %(amount)s.",
        "%(count)s more cards can still go home, for a score of %(amount)s.",
        most - sum(position.foundations),
        amount=money(vegas_dollars(most)),
    )
    # The odds do not peek, and may expect more.
    peek = message("That is with a peek at the hidden cards.") if position.hides_cards else ""
    # Translators: a noun, on the toolbar. Keep it to about 8 letters.
    return Notice(sentences(text, peek), (Offer(message("Hint"), "hint"),), "verdict")


def no_more_cards(state: GameState, *, is_proved: bool) -> Notice:
    text = NO_MORE_CARDS
    if not is_proved:
        text = message("The coach found no way to bring another card home.")
    # Translators: end this Vegas game with the money that it has made.
    cash_out = Offer(message("Cash out"), "give-up")
    return Notice(text, () if state.game.ending else (cash_out,), "verdict")

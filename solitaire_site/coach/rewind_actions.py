"""The table's `check` and `rewind`, and what a player is offered once a game is lost."""

from django.urls import reverse

from game import DECK, Game, IllegalMove
from game.messages import in_context, message, plural, sentences
from solitaire_site.coach import search_queue
from solitaire_site.coach.guards import check_can_help
from solitaire_site.coach.most_money import ALL_TO_MAKE, still_to_make
from solitaire_site.common import limits
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, Offer, TableUpdate
from solver import Verdict
from solver.coach import Aim
from solver.coach.money import aim_of
from solver.coach.timed_search import Search
from solver.coach.turning_point import TurningPoint, turning_point
from solver.coach.wording import as_played

HINT = Offer(message("Hint"), "hint")
CAN_STILL_WIN = message("From here you can still win.")
NEVER_WINNABLE = message("This deal cannot be won, however it is played.")


def check(update: TableUpdate, _: str) -> None:
    check_can_help(update.game)
    verdict = verdict_for(update)
    if aim_of(update.game) is Aim.CARDS:
        update.tell(ALL_TO_MAKE if verdict is Verdict.WINNABLE else still_to_make(update))
    elif verdict is Verdict.UNWINNABLE:
        lost = lost_notice(update.state, point_for(update))
        no = in_context("the answer to “Can I still win?”", "No.")
        update.tell(lost._replace(text=sentences(no, lost.text)))
    elif verdict is Verdict.WINNABLE:
        update.tell(Notice(message("Yes, you can still win."), topic="verdict"))
    else:
        text = message("Not sure. The coach found neither a win nor proof that there is none.")
        update.tell(Notice(text, topic="verdict"))
    update.state = update.state._replace(assisted=True)


def rewind(update: TableUpdate, _: str) -> None:
    game = update.game
    check_can_help(game)
    if game.options.undos == 0:
        raise IllegalMove(message("Rewind is off in the No undo challenge."))
    if not game.steps:
        raise IllegalMove(message("There is nothing to rewind."))
    if game.undos_left == 0:
        raise IllegalMove(
            plural(
                "Rewind works by undoing, and your %(count)s undo is used.",
                "Rewind works by undoing, and all %(count)s undos are used.",
                game.undos_used,
            )
        )
    point = point_for(update)
    # This refusal need mark nothing: it is given only where the game cannot be saved.
    if why := why_no_rewind(game, point):
        raise IllegalMove(why)
    for _undo in range(game.depth - point.last_winnable):
        game = game.undo()
    text = _rewound(update.game, game)
    update.advance(game)
    update.state = update.state._replace(assisted=True)
    update.tell(Notice(text, (HINT,), "verdict"))


def _rewound(before: Game, after: Game) -> str:
    if after is before:
        return message("There is no need to rewind: you can still win from here.")
    if after.moves == before.moves:
        return sentences(message("Took back the redeal."), CAN_STILL_WIN)
    # Translators: the place is a whole sentence, such as "You drew once."
    went_back = plural(
        "Went back %(count)s move, to before this: %(played)s",
        "Went back %(count)s moves, to before this: %(played)s",
        before.moves - after.moves,
        played=as_played(after.position, (before.line[after.depth],)),
    )
    return sentences(went_back, CAN_STILL_WIN)


def verdict_for(update: TableUpdate) -> Verdict:
    if _has_win_in_hand(update.state):
        return Verdict.WINNABLE
    return search_queue.run(
        update.request, lambda seconds: Search(seconds).verdict(update.game.position)
    )


def point_for(update: TableUpdate) -> TurningPoint:
    game = update.game
    if _has_win_in_hand(update.state):
        return TurningPoint(game.depth, game.depth + 1)
    return search_queue.run(
        update.request, lambda seconds: turning_point(game.positions, seconds=seconds)
    )


def _has_win_in_hand(state: GameState) -> bool:
    """In Vegas, hints may follow a line that only brings more cards home."""
    return bool(state.plan) and state.game.position.play_line(state.plan).is_won


def lost_notice(state: GameState, point: TurningPoint) -> Notice:
    """Only for a position that is proved lost. It offers nothing that would be refused."""
    # Translators: a noun: the coach's review of a game. It is also a short button.
    label = message("Review") if state.game.ending else message("Give up and review")
    review = Offer(label, "ask:leave", reverse("review"))
    if not state.game.steps or point.first_lost == 0:
        return Notice(NEVER_WINNABLE, (review,), "verdict")
    # Translators: a short button that deals the same cards again.
    offers: tuple[Offer, ...] = (Offer(message("Restart"), "restart"), review)
    if state.kind is Kind.PRACTICE and point.last_winnable >= 0:
        offers = (Offer(message("Go back"), "retry"),)
    elif not why_no_rewind(state.game, point):
        # Translators: a button. It follows "This game can no longer be won.", so: where it could
        # still be won.
        offers = (Offer(message("Rewind to where it could"), "rewind"),)
    text = message("This game can no longer be won.")
    # The odds go by the seen cards alone, and may just have given it a chance.
    if len(state.game.seen) < len(DECK):
        text = message("As the hidden cards lie, this game can no longer be won.")
    return Notice(text, offers, "verdict")


def why_no_point(point: TurningPoint) -> str:
    if point.last_winnable >= 0:
        return ""
    if point.is_exact:
        return message("There is nowhere to rewind to: this deal could never be won.")
    return message("There is nowhere to rewind to: the coach found no win even at the start.")


def why_no_rewind(game: Game, point: TurningPoint) -> str:
    undos = game.depth - point.last_winnable
    if why := why_no_point(point):
        return why
    if game.undos_left is not None and undos > game.undos_left:
        return plural(
            "Rewinding takes more undos than the %(count)s you have. Nothing was undone.",
            "Rewinding takes more undos than the %(count)s you have. Nothing was undone.",
            game.undos_left,
        )
    if game.actions + undos > limits.ACTIONS_IN_A_GAME:
        return plural(
            "A game holds at most %(count)s action, and rewinding would take more. "
            "Nothing was undone.",
            "A game holds at most %(count)s actions, and rewinding would take more. "
            "Nothing was undone.",
            limits.ACTIONS_IN_A_GAME,
        )
    return ""

"""The table's `check` and `rewind`, and what a player is offered once a game is lost."""

from django.urls import reverse

from game import Game, IllegalMove
from solitaire_site.coach import search_queue
from solitaire_site.coach.guards import check_can_help
from solitaire_site.common import limits
from solitaire_site.play.speech import counted
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import Notice, Offer, TableUpdate
from solver import Verdict
from solver.coach.timed_search import Search
from solver.coach.turning_point import TurningPoint, turning_point
from solver.coach.wording import instructions

HINT = Offer("Hint", "hint")


def check(update: TableUpdate, _: str) -> None:
    check_can_help(update.game)
    verdict = verdict_for(update)
    if verdict is Verdict.UNWINNABLE:
        update.tell(lost_notice(update.state, point_for(update), "No. "))
    elif verdict is Verdict.WINNABLE:
        update.tell(Notice("Yes, you can still win.", topic="verdict"))
    else:
        text = "Not sure. The coach found neither a win nor proof that there is none."
        update.tell(Notice(text, topic="verdict"))
    update.state = update.state._replace(assisted=True)


def rewind(update: TableUpdate, _: str) -> None:
    game = update.game
    check_can_help(game)
    if game.options.undos == 0:
        raise IllegalMove("Rewind is off in the No undo challenge.")
    if not game.steps:
        raise IllegalMove("There is nothing to rewind.")
    if game.undos_left == 0:
        raise IllegalMove(f"Rewind works by undoing, and all {game.options.undos} undos are used.")
    point = point_for(update)
    # This refusal need mark nothing: it is given only where the game cannot be saved.
    if why := why_no_rewind(game, point):
        raise IllegalMove(why)
    for _undo in range(game.depth - point.last_winnable):
        game = game.undo()
    if game is update.game:
        text = "There is no need to rewind: you can still win from here."
    else:
        taken_back = update.game.moves - game.moves
        slip = instructions(game.position, (update.game.line[game.depth],), past=True)
        back = f"Went back {counted(taken_back, 'move')}, to before you {slip}"
        text = f"{back if taken_back else 'Took back the redeal'}. From here you can still win."
    update.advance(game)
    update.state = update.state._replace(assisted=True)
    update.tell(Notice(text, (HINT,), "verdict"))


def verdict_for(update: TableUpdate) -> Verdict:
    if update.state.plan:
        return Verdict.WINNABLE
    return search_queue.run(
        update.request, lambda seconds: Search(seconds).verdict(update.game.position)
    )


def point_for(update: TableUpdate) -> TurningPoint:
    game = update.game
    if update.state.plan:
        return TurningPoint(game.depth, game.depth + 1)
    return search_queue.run(
        update.request, lambda seconds: turning_point(game.positions, seconds=seconds)
    )


def lost_notice(state: GameState, point: TurningPoint, opening: str = "") -> Notice:
    """Only for a position that is proved lost. It offers nothing that would be refused."""
    label = "Review" if state.game.ending else "Give up and review"
    review = Offer(label, "ask:leave", reverse("review"))
    if not state.game.steps or point.first_lost == 0:
        text = f"{opening}This deal cannot be won, however it is played."
        return Notice(text, (review,), "verdict")
    offers: tuple[Offer, ...] = (Offer("Restart", "restart"), review)
    if state.kind is Kind.PRACTICE and point.last_winnable >= 0:
        offers = (Offer("Go back", "retry"),)
    elif not why_no_rewind(state.game, point):
        offers = (Offer("Rewind", "rewind"),)
    return Notice(f"{opening}This game can no longer be won.", offers, "verdict")


def why_no_point(point: TurningPoint) -> str:
    if point.last_winnable >= 0:
        return ""
    if point.is_exact:
        return "There is nowhere to rewind to: this deal could never be won."
    return "There is nowhere to rewind to: the coach found no win even at the start."


def why_no_rewind(game: Game, point: TurningPoint) -> str:
    undos = game.depth - point.last_winnable
    if why := why_no_point(point):
        return why
    if game.undos_left is not None and undos > game.undos_left:
        return (
            f"Rewinding takes more undos than the {game.undos_left} you have. Nothing was undone."
        )
    if game.actions + undos > limits.ACTIONS_IN_A_GAME:
        return (
            f"A game holds at most {limits.ACTIONS_IN_A_GAME:,} actions, and rewinding would take "
            "more. Nothing was undone."
        )
    return ""

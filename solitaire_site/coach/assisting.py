"""Whether a game can take help."""

from game import Game, IllegalMove


def check_can_help(game: Game) -> None:
    if game.paused:
        raise IllegalMove("The game is paused. Resume it to ask the coach.")
    if not game.can_go_on:
        raise IllegalMove("This game is over. Its review shows how it went.")

import pytest

from game import parse_move
from solitaire_site.play.board import marks_without_script
from tests.tables import game_at, played

GAME = game_at("1: [9C] 7H\n2: 8S\nstock: 2D\nwaste: 5H")


@pytest.mark.parametrize(
    ("line", "undos", "card"),
    [
        ("", 0, None),
        ("7H-2", 0, "7H"),
        ("7H-2 draw", 0, "2D"),
        ("7H-2 draw", 1, None),
        ("7H-2 draw", 2, "7H"),
        ("draw redeal", 0, None),
        ("draw redeal", 1, "2D"),
    ],
)
def test_the_face_that_moved_last_is_marked(line, undos, card):
    game = played(GAME, line)
    for _ in range(undos):
        game = game.undo()
    assert marks_without_script(game, None, "") == (((card, "ui-moved"),) if card else ())


def test_a_hint_is_marked_until_the_game_ends():
    game, hint = played(GAME, "draw"), parse_move("7H-2")
    assert {("7H", "ui-hinted"), ("2", "ui-hinted-target")} < set(
        marks_without_script(game, hint, "")
    )
    assert marks_without_script(game.give_up(), hint, "") == ()

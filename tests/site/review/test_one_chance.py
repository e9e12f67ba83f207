"""The review, the odds and a kept puzzle give a play the same chance."""

import html
import re

import pytest

from game import Game, Options, parse_deal
from solitaire_site.coach.positions import to_keep
from tests.site.coach.pages import frames_of, reviewed, sealed
from tests.site.table_client import TableClient
from tests.solver.coach import cases
from tests.tables import played

DEAL = parse_deal(
    "4CTHJS6S2S4S3C8S9DTC6CTD2CJHQD5D2D8D9CASQCKCJC8C7S6D"
    "2H5SQHTS3H3SAHKH5H7C9HKSKD6H3D4D8H9SJDQSADAC4H7H5C7D"
)
LINE = (
    "5S-6 draw 3H-1 TS-3 draw draw 9H-3 8S-3 9C-2 JC-4 AS-F TH-4 4C-5 draw draw 8H-4 4D-6 draw "
    "draw draw 7D-3 redeal draw AH-F 3S-6 2H-F 6D-7 3H-F 7S-4 KC-1 QD-1 draw"
)


def percentages(pattern, text):
    return [int(number) for number in re.findall(pattern, html.unescape(text))]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("before", "move"),
    [
        (lambda: played(Game.start(DEAL, Options(3)), LINE), "7C-7"),
        (lambda: cases.played_to(cases.lost_by_a_mistake(), 43), "JH-1"),
    ],
)
@pytest.mark.parametrize("draws_after", [0, 2])
def test_the_three_screens_agree(client, before, move, draws_after):
    before = before()
    game = played(before, move + " draw" * draws_after).give_up()
    frame = frames_of(client, reviewed(client, sealed(game))[1])[before.depth]
    [best_in_review] = percentages(r"(\d+)%", frame["standing"])
    in_review = percentages(r"(\d+)% to win", frame["caption"])[0]

    odds = TableClient.at(client, before).send("odds").html
    [in_odds] = percentages(rf'data-move="{move}" data-chance="(\d+)%', odds)
    best_in_odds = percentages(r'data-chance="(\d+)%', odds)[0]

    asked = {"cards": to_keep(before.position, before.seen)[1], "line": move}
    puzzle = client.get("/solitaire/puzzles/kept", asked).text
    in_puzzle = percentages(r'>You</b>.*?class="figure">(\d+)%', puzzle)[0]

    assert in_review == in_odds == in_puzzle
    assert abs(best_in_review - best_in_odds) <= 1

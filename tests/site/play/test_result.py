"""The result card as the server fills it, for play without a script."""

import re

import pytest

from game import Game
from solitaire_site.play.state import Kind
from tests.dailies import DEAL, best_line
from tests.site.table_client import TableClient
from tests.tables import game_at, played

WON = played(Game.start(DEAL), " ".join(best_line()))
DEAD_END = game_at("1: [AC] 8S 7H \n 2: [AD] 8C \n stock: 4D", 3, draw=3, rules="classic")
AFTER_A_WIN = ["Next deal", "Share", "Review"]


@pytest.mark.parametrize(
    ("game", "fields", "headline", "stars", "buttons"),
    [
        (WON, {"par": 114, "best": 98}, "A perfect game", 3, AFTER_A_WIN),
        (WON, {"par": 114, "best": 97}, "You won, 14\xa0under\xa0par", 3, AFTER_A_WIN),
        (WON, {"par": 114, "best": 97, "assisted": True}, "You won", 2, AFTER_A_WIN),
        (WON, {"par": 114, "best": 98, "assisted": True}, "You won", 2, AFTER_A_WIN),
        (WON, {"par": 100, "best": 90}, "You won", 2, AFTER_A_WIN),
        (WON, {"kind": Kind.PRACTICE}, "You won", 0, AFTER_A_WIN),
        (Game.start(DEAL).give_up(), {}, "Game over", 0, ["Next deal", "Review", "Play again"]),
        (DEAD_END.play("draw"), {}, "No way forward", 0, ["Undo (3 left)", "Next deal", "Review"]),
    ],
)
def test_it_says_the_best_and_leads_on(client, game, fields, headline, stars, buttons):
    html = TableClient.at(client, game, **fields).html
    card = html.partition('id="result"')[2]
    face = card.partition("<details")[0]
    assert re.search("<h2[^>]*>(.*?)<", face)[1] == headline
    assert face.count('class="star met"') == stars
    assert re.findall('class="button[^>]*>(.*?)<', face) == buttons
    assert re.findall('class="button primary[^>]*>(.*?)<', card) == buttons[:1]
    offered = re.findall(r'data-does="(\w+)"', card)
    assert len(offered) == len(set(offered))
    assert {"next", "share", "review", "again"} <= set(offered)


@pytest.mark.parametrize("assisted", [False, True])
def test_par_is_told_once_and_its_missed_star_says_why(client, assisted):
    card = TableClient.at(client, WON, par=114, assisted=assisted).html.partition('id="result"')[2]
    assert len(re.findall(r"14\sunder\spar", card.partition("</section>")[0])) == 1
    assert ("Win under par without a hint" in card) is assisted

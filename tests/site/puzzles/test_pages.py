import json
import re
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise, product
from pathlib import Path
from urllib.parse import urlencode

import pytest

from game import format_line
from solitaire_site.puzzles import catalogue
from solitaire_site.puzzles.models import StoredPuzzle
from solitaire_site.review.frames import GameFrames
from solver.coach.findings import Findings
from solver.coach.habits import Habit
from solver.coach.judgements import Mark
from solver.coach.review import review
from solver.puzzles.themes import EASY_LEVEL
from tests.solver.coach import cases

pytestmark = pytest.mark.django_db

SAMPLE = json.loads((Path(__file__).parents[2] / "samples" / "puzzles-1.json").read_text())
TWINS = SAMPLE["link"]  # draw once and play the 8 of clubs, not the 8 of spades


def verdict(client, url, line):
    page = client.get(f"{url}{'&' if '?' in url else '?'}{urlencode({'line': line})}")
    return re.search(r'data-answered="(\w+)"', page.text)[1]


def five_on(page):
    codes = re.findall(r'<a href="[^"]+" data-code="(\w+)"', page.text)
    return [StoredPuzzle.objects.get(code=code) for code in codes]


def days_in(draw, count):
    return [catalogue.five_for(date(2026, 5, 1) + timedelta(days), draw) for days in range(count)]


def commonest_theme(puzzles):
    return max(Counter(puzzle.theme for puzzle in puzzles).values()) / len(puzzles)


@pytest.mark.parametrize(("draw", "other"), [(1, 3), (3, 1)])
def test_a_new_site_has_five_at_once_in_the_usual_draw_and_a_link_to_the_other(client, draw, other):
    client.cookies["options"] = f"draw={draw}&rules=classic"
    page = client.get("/solitaire/puzzles")
    five = five_on(page)
    assert [puzzle.puzzle.position.draw for puzzle in set(five)] == [draw] * 5
    assert EASY_LEVEL < five[0].level < five[-1].level
    link = re.search(rf'href="([^"]+)">Puzzles in draw {other}<', page.text)[1]
    others = five_on(client.get(link))
    assert [puzzle.draw for puzzle in others] == [other] * 5
    # A puzzle's own page stays in its draw, unless the address says otherwise.
    assert five_on(client.get(others[1].get_absolute_url())) == others
    assert five_on(client.get(others[1].get_absolute_url(), {"draw": draw})) == five
    assert five_on(client.get("/solitaire/puzzles")) == five


@pytest.mark.parametrize("path", ["", "/near", "/185198dd94be2"])
def test_an_unknown_draw_is_refused_and_a_spoilt_cookie_is_not(client, path):
    assert client.get(f"/solitaire/puzzles{path}?draw=2").status_code == 400
    client.cookies["options"] = "draw=2"
    assert client.get(f"/solitaire/puzzles{path}", follow=True).status_code == 200


@pytest.mark.parametrize("draw", [1, 3])
def test_no_puzzle_is_a_second_days_for_weeks_and_no_day_has_three_of_a_theme(draw):
    days = days_in(draw, 40)
    assert len({puzzle for five in days[:20] for puzzle in five}) == 100
    assert all(len(set(five)) == 5 and commonest_theme(five) <= 0.4 for five in days)
    assert all(set(five).isdisjoint(later) for five, later in pairwise(days))
    assert days_in(draw, 40) == days


def test_a_store_of_mostly_one_theme_still_makes_varied_days():
    catalogue.store_first()
    kept = catalogue.unused(3).exclude(theme=Habit.DRAWS).order_by("theme")
    few = [*kept[:2], kept.last()]
    StoredPuzzle.objects.exclude(pk__in=[one.pk for one in few]).update(theme=Habit.DRAWS)
    assert [commonest_theme(five) for five in days_in(3, 3)] == [0.4] * 3


def test_an_answer_is_judged_by_what_it_comes_to(client):
    once_round = "draw redeal draw draw draw draw draw 8C-5"
    assert [verdict(client, TWINS, line) for line in ("draw 8C-5", once_round)] == ["right"] * 2
    assert [verdict(client, TWINS, line) for line in ("8S-5", "", "2S-4 8S-5")] == ["wrong"] * 3
    assert "Turn the waste over" in client.get(TWINS, {"line": once_round}).text
    assert client.get(TWINS, {"line": "KC-F"}).status_code == 400
    assert client.get("/solitaire/puzzles/1nothing").status_code == 404


def test_no_page_shows_or_names_an_unseen_card_and_a_question_shows_no_chance(client):
    for fields in catalogue.first_puzzles()[::18]:
        url, puzzle = StoredPuzzle(**fields).get_absolute_url(), StoredPuzzle(**fields).puzzle
        asked = client.get(url).text.partition('id="puzzles"')[2]
        assert not re.search(r"\d%", asked)
        for option in puzzle.options:
            page = client.get(url, {"line": format_line(option.line)}).text
            shown = asked + page.partition('id="puzzles"')[2]
            assert not [card for card in puzzle.unseen if card.name in shown or f'"{card}' in shown]
            assert ('answered="right"' in page) == puzzle.is_right(option.chance)


def test_puzzles_are_offered_by_level_and_theme_and_easy_ones_only_on_request(client):
    def offered(**query):
        codes = client.get("/solitaire/puzzles/near", {"page": 1} | query).json()["codes"]
        return [StoredPuzzle.objects.get(code=code) for code in codes]

    low, high = offered(level=400, draw=3), offered(level=2000, draw=3)
    assert EASY_LEVEL < min(p.level for p in low) <= max(p.level for p in low) < high[-1].level
    assert {puzzle.level for puzzle in offered(theme="easy")} == {EASY_LEVEL}
    for theme, draw in product({*Habit} - {Habit.GIVING_UP}, (1, 3)):
        # In draw 1 with unlimited passes, every card of the stock comes up again.
        kind = (theme, 3 if theme in (Habit.DRAWS, Habit.PASSING) else draw)
        assert {(one.theme, one.draw) for one in offered(theme=theme, draw=draw)} == {kind}
    assert offered(theme=Habit.GIVING_UP) == []
    assert client.get("/solitaire/puzzles/near?theme=giving-up", follow=True).status_code == 200
    assert offered(page=99) == []
    assert client.get("/solitaire/puzzles/near", follow=True).status_code == 200


def test_a_mistake_of_a_review_opens_as_a_puzzle_in_which_it_is_wrong(client):
    game = cases.lost_by_a_mistake()
    findings = Findings(game, review(game))
    mistake = findings.lesson
    assert mistake.mark is Mark.MISTAKE
    code, cards = GameFrames(findings).frame(mistake.depth).keep
    url = f"/solitaire/puzzles/kept?{urlencode({'cards': cards})}"
    assert f'data-code="{code}"' in client.get(url).text
    assert verdict(client, url, format_line(mistake.played)) == "wrong"
    assert verdict(client, url, format_line(mistake.other)) == "right"

import json
import re

import pytest

from solitaire_site.lessons.path import FIRST, LESSONS
from solver.coach.habits import Habit
from tests.site.coach.pages import english_left

pytestmark = pytest.mark.django_db

PATH = "/solitaire/lessons"


@pytest.mark.parametrize("url", [PATH, "/solitaire/puzzles/themes"])
def test_the_list_links_to_each_lesson_and_has_an_anchor_for_each_habit(client, url):
    page = client.get(url).text
    assert re.findall(r'<h2><a href="(.*?)"', page) == [lesson.url for lesson in LESSONS]
    assert set(Habit) <= set(re.findall(r' id="(.*?)"', page))


def test_the_table_and_help_lead_to_the_lessons(client):
    for url in ("/solitaire/random", "/solitaire/rules"):
        assert {PATH, FIRST.url} <= set(re.findall(r'href="(.*?)"', client.get(url).text))


def test_each_lesson_has_one_way_on(client):
    ways = [re.findall(r'id="way-on".*? href="(.*?)"', client.get(one.url).text) for one in LESSONS]
    later = [[lesson.url] for lesson in LESSONS[2:]]
    assert ways == [["/solitaire/winnable?grade=easy"], *later, ["/solitaire/puzzles"]]


def test_the_service_worker_keeps_them_all(client):
    site = json.loads(re.search(r"= (.*);", client.get("/service-worker.js").text)[1])
    assert {PATH, *(lesson.url for lesson in LESSONS)} <= set(site["pages"])


def test_an_unknown_lesson_is_not_found(client):
    answer = client.get(f"{PATH}/cheating")
    assert answer.status_code == 404
    assert "no lesson at that link" in answer.text


def test_every_word_is_translated(client, pseudo_language):
    for url in (PATH, f"{PATH}/1", *(lesson.url for lesson in LESSONS)):
        page = client.get(url, HTTP_ACCEPT_LANGUAGE=pseudo_language).text
        assert english_left(page) == [], url

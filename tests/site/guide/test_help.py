import re

import pytest
from django.utils.html import strip_tags

from game import goals, options, scoring
from game.messages import message
from game.variants import VARIANTS, Variant
from solitaire_site.guide import views
from tests.site.coach.pages import english_left


def help_text(client):
    page = client.get("/solitaire/rules").text
    return " ".join(strip_tags(page.replace("<td>", " ")).split())


def test_it_gives_the_figures_of_the_rules(client):
    text = help_text(client)
    for words in (
        "A card back from its foundation −15",
        "A redeal in Standard, draw 3 −20",
        "Passes Any Any 3",
        "Points each 10 seconds 0 −2 −2",
        "5 minutes earn 2,333",
        "With 11 cards you are ahead, and a win leaves $208",
        "5:00 in draw 1 and 7:00 in draw 3",
        "Move to the best spot",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("module", "name", "value", "words"),
    [
        (scoring, "TO_FOUNDATION", 12, "A card to its foundation +12"),
        (scoring, "COMBO_WINDOW_MS", 2500, "within 2.5 seconds"),
        (scoring, "CLASSIC_BONUS_DIVIDEND", 900_000, "so 5 minutes earn 3,000"),
        (scoring, "NO_UNDO_BONUS", 750, "Add 750"),
        (scoring, "VEGAS_STAKE", -60, "The deal costs $60"),
        (options, "CLASSIC_UNDOS", 5, "Undos Any Any 5"),
        (options, "SPEED_RUN_SECONDS", {1: 90, 3: 120}, "1:30 in draw 1"),
        (goals, "QUICK_WIN_MINUTES", {1: 2, 3: 9}, "under 2 minutes in draw 1, or 9"),
    ],
)
def test_it_follows_the_game_when_a_figure_changes(client, monkeypatch, module, name, value, words):
    monkeypatch.setattr(module, name, value)
    assert words in help_text(client)


def test_its_contents_lead_to_every_section(client):
    page = client.get("/solitaire/rules").text
    contents = re.search(r'On this page">(.*?)</nav>', page, re.DOTALL)[1]
    assert re.findall('href="#(.*?)"', contents) == re.findall('<section id="(.*?)"', page)


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_it_names_the_variants_that_have_a_daily_and_those_with_a_limit(client, variant):
    def named_after(words):
        return re.split(", | and | or ", re.search(rf"{words}: (.*?)\.", help_text(client))[1])

    assert (variant.name in named_after("that has a daily")) == variant.has_daily
    assert (variant.name in named_after("passes under New game")) == bool(variant.passes)


def test_a_further_variant_needs_no_change_here(client, monkeypatch):
    further = Variant(5, message("Draw 3 in one pass"), 3, 1)
    monkeypatch.setattr(views, "VARIANTS", (*VARIANTS, further))
    assert "Draw 3 in one pass or Draw 3 in three passes." in help_text(client)


def test_every_word_is_translated(client, pseudo_language):
    page = client.get("/solitaire/rules", HTTP_ACCEPT_LANGUAGE=pseudo_language).text
    assert english_left(page) == []
    assert 'href="/solitaire/lessons"' in page

import pickle

from django.template import Context, Template
from django.utils import translation

from game import parse_card
from game.messages import listed, message, plural, sentences
from game.variants import variant_of
from solitaire_site.common.words import shown, spoken
from tests import pseudo

QUEEN = parse_card("QS")


def test_a_message_is_its_english():
    assert plural("%(count)s card", "%(count)s cards", 1200) == "1,200 cards"
    assert sentences("One.", "", message("The %(card)s.", card=QUEEN.name)) == (
        "One. The Queen of spades."
    )
    assert [listed("a"), listed("ab"), listed("abc")] == ["a", "a and b", "a, b and c"]


def test_a_message_from_another_process_still_knows_its_cards():
    said = pickle.loads(pickle.dumps(message("The %(card)s.", card=QUEEN.name)))
    assert said.places["card"] is QUEEN.name


def test_a_card_is_drawn_as_a_face_and_spoken_by_its_name():
    said = message("The %(card)s.", card=QUEEN.name)
    assert spoken(said) == "The Queen of spades."
    assert shown(said) == (
        'The <span class="card-word"><span aria-hidden="true">Q♠\ufe0e</span>'
        '<span class="unseen">Queen of spades</span></span>.'
    )


def test_a_users_text_stays_text():
    context = Context({"said": message("“%(text)s” is wrong.", text="<b>%(card)s")})
    page = Template("{{ said|shown }}|{{ said|spoken }}").render(context)
    assert page.split("|") == ["“&lt;b&gt;%(card)s” is wrong."] * 2


def test_messages_within_messages_are_translated(pseudo_language):
    with translation.override(pseudo_language):
        said = spoken(listed([QUEEN.name, variant_of(1, 1).name, 1200]))
    assert said == pseudo.translated("Queen of spades, Draw 1 in one pass and 1\xa0200")

"""The community's pages, forms and refusals in the pseudo-language."""

from datetime import timedelta

import pytest

from solitaire_site.common import limits
from solitaire_site.community.models import Post, Topic
from solitaire_site.community.templatetags.ages import age
from tests.dailies import store_daily
from tests.site.players.people import DAY, HTMX, NOON, entered, new_player
from tests.site.players.reading import assert_says, words_on

FEED = "/solitaire/community"
AGES = {
    timedelta(seconds=-90): "just now",
    timedelta(minutes=1): "1 minute ago",
    timedelta(minutes=59): "59 minutes ago",
    timedelta(hours=23): "23 hours ago",
    timedelta(days=1): "1 day ago",
    timedelta(days=30): "11 May 2026",
}


@pytest.fixture(autouse=True)
def _daily(db, server_clock):
    server_clock.set(NOON)
    store_daily(DAY)


@pytest.fixture
def ada():
    return new_player("Ада", is_staff=True)


def stored(author, **fields):
    usual = {"text": "Порада", "created": NOON, "topic": "" if "parent" in fields else "tip"}
    return Post.objects.create(author=author, **usual | fields)


def send(client, route, **form):
    return client.post(f"{FEED}/{route}", form, headers=HTMX)


@pytest.mark.parametrize(("span", "english"), AGES.items())
def test_an_age_in_english(span, english):
    assert age(NOON - span) == english


@pytest.mark.parametrize("topic", ["", *Topic.values])
def test_an_empty_feed(guest, topic):
    assert_says(guest.get(f"{FEED}?topic={topic}"), f"No {topic or 'post'}s yet")
    assert_says(guest.get(f"{FEED}?topic={topic}&day={DAY}"), "s on this deal yet")
    assert_says(guest.get(f"{FEED}?topic={topic}&before=1"), "No older posts")
    assert_says(guest.get(f"{FEED}/latest"), "Write the first post")


def test_posts_of_every_kind(ada, guest, member):
    bo = new_player("Бо")
    for _ in range(20):
        stored(bo)
    for span in AGES:
        stored(bo, created=NOON - span, topic="question")
    stored(None)
    stored(ada, topic="record", result=entered(ada, par=114), edited=NOON, is_spoiler=True)
    thread = stored(bo, day=DAY)
    replies = [stored(ada, parent=thread) for _ in range(22)]
    for client in (guest, member):
        assert_says(client.get(FEED), "120 moves in 3:20 · Par 114")
        assert_says(client.get(f"{FEED}?day={DAY - timedelta(1)}"), "daily deal of")
        assert_says(client.get(f"{FEED}/latest?day={DAY}"), "22 replies")
        assert_says(client.get(f"{FEED}/{thread.pk}?after={replies[0].pk}"), "More replies")


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "no script"])
def test_posting_editing_reporting_and_deleting(ada, member, headers):
    mine, theirs = stored(ada), stored(new_player("Бо"))
    stored(theirs.author, parent=mine)

    def done(route, **form):
        return member.post(f"{FEED}/{route}", form, headers=headers, follow=True)

    def asked(route):
        return member.get(f"{FEED}/{route}", headers=headers)

    assert_says(done("new", topic="tip", text="Так"), "Posted." if headers else "just now")
    assert_says(done(f"{theirs.pk}/reply", text="Ні"), "1 reply")
    assert_says(asked(f"{mine.pk}/edit"), "Edit your post")
    assert_says(done(f"{mine.pk}/edit", text="Так"), "Saved.")
    assert_says(asked(f"{theirs.pk}/report"), "Open spoiler")
    assert_says(done(f"{theirs.pk}/report"), "Choose a reason.")
    assert_says(done(f"{theirs.pk}/report", reason="spam"), "Reported.")
    assert_says(asked(f"{mine.pk}/delete"), "The replies to it stay.")
    assert_says(done(f"{mine.pk}/delete"), "Your post is deleted.")


@pytest.mark.parametrize(
    ("fields", "english"),
    [
        ({"text": ""}, "Write something first."),
        ({"text": "\u200b"}, "Write something first."),
        ({"text": "я" * 2001}, "and this has 2 001."),
        ({"text": "я\n" * 51}, "at most 50 lines"),
        ({"text": "я\x07"}, "cannot hold the sign"),
        ({"text": "я\0"}, "Your post"),
        ({"topic": "news"}, "Choose tip, record or question."),
        ({"topic": "record", "result": "9"}, "Only a ranked win"),
    ],
)
def test_a_refused_post(member, fields, english):
    answer = send(member, "new", **{"topic": "tip", "text": "Так"} | fields)
    assert_says(answer, english, "Null")  # a word of Django’s Ukrainian


def test_hidden_posts_as_their_author_sees_them(ada, member):
    stored(ada, parent=stored(ada, is_hidden=True))
    for english in ("you wrote has been hidden", "hidden this post", "that this answers"):
        assert_says(member.get(FEED), english)


def test_what_somebody_may_not_do(ada, guest, member):
    mine = stored(ada)
    assert_says(guest.get(f"{FEED}/999"), "No such post")
    assert_says(guest.get(f"{FEED}/{mine.pk}/edit"), "Only its author")
    assert_says(guest.get(f"{FEED}/{mine.pk}/report"), "Sign in to report")
    assert_says(member.get(f"{FEED}/{mine.pk}/report"), "Only other players")
    assert_says(send(guest, "new"), "You are signed out.")


@pytest.mark.parametrize(
    ("verb", "rate"),
    [("post", limits.POST_RATE), ("edit", limits.EDIT_RATE), ("report", limits.REPORT_RATE)],
)
def test_a_write_that_comes_too_often_or_from_a_suspended_account(ada, member, verb, rate):
    post = stored(ada if verb == "edit" else new_player("Бо"))
    route = "new" if verb == "post" else f"{post.pk}/{verb}"
    for _ in range(rate.times + 1):
        answer = send(member, route, topic="tip", text="Так", reason="spam")
    assert_says(answer, f"You can {verb} {rate.times} times in {rate.seconds // 60} minutes.")
    ada.is_suspended = True
    ada.save()
    assert_says(send(member, route), f"suspended, so it cannot {verb}.")
    assert_says(member.get(FEED), "suspended, so it cannot post.")


def test_a_users_text_stays_text_and_is_not_translated(ada, guest):
    stored(ada, text="Draw 1")
    stored(ada, text="<b>%(count)s</b>")
    words = words_on(guest.get(FEED))
    assert ("Draw 1" in words, "<b>%(count)s</b>" in words) == (True, True)

import html
import re

import pytest
from django.contrib.auth.models import Permission
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_site.common import limits
from solitaire_site.community.forms import WordsForm
from solitaire_site.community.models import Post, Report
from solitaire_site.leaderboard.models import Entry
from tests.site.players.people import DAY, HTMX, NOON, client_of, entered, new_player
from tests.site.players.reading import words_on

pytestmark = pytest.mark.usefixtures("daily")

FEED = "/solitaire/community"


def send(client, route, **form):
    return client.post(f"{FEED}/{route}", form, headers=HTMX)


def stored(author, text="Turn the big columns first.", **fields):
    topic = "" if "parent" in fields else "tip"
    return Post.objects.create(author=author, text=text, created=NOON, **{"topic": topic} | fields)


def texts(response):
    return [html.unescape(text) for text in re.findall('dir="auto">([^<]*)</p>', response.text)]


def in_the_box(response):
    return html.unescape(re.search(r"<textarea[^>]*>\n(.*)</textarea>", response.text, re.S)[1])


@pytest.fixture
def post(ada):
    return stored(ada)


@pytest.fixture
def bo(db):
    return new_player("Bo")


def test_an_empty_community_says_so(client):
    assert "No posts yet" in client.get(FEED).text
    assert "No questions on this deal yet" in client.get(f"{FEED}?topic=question&day={DAY}").text
    assert "Write the first post" in client.get(f"{FEED}/latest").text


def test_a_post_is_answered_edited_and_deleted(ada_client, bo, client):
    assert texts(send(ada_client, "new", topic="question", text=" Why?\r\nHow? ")) == ["Why?\nHow?"]
    pk = Post.objects.get().pk
    assert "1 reply" in send(client_of(bo), f"{pk}/reply", text="Because.").text
    assert in_the_box(ada_client.get(f"{FEED}/{pk}/edit", headers=HTMX)) == "Why?\nHow?"
    assert "edited" in send(ada_client, f"{pk}/edit", text="When?").text
    assert texts(client.get(f"{FEED}/{pk}")) == ["When?", "Because."]
    send(ada_client, f"{pk}/delete")
    page = client.get(f"{FEED}/{pk}")
    assert (texts(page), "Ada" in page.text) == (["Because."], False)
    send(client_of(bo), f"{Post.objects.get(author=bo).pk}/delete")
    assert not Post.objects.exists()


def test_it_all_works_without_a_script(ada_client):
    page = ada_client.post(f"{FEED}/new", {"topic": "tip", "text": "One"}, follow=True)
    url = Post.objects.get().get_absolute_url()
    assert texts(page) == ["One"]
    assert texts(ada_client.post(f"{url}/reply", {"text": "Two"}, follow=True)) == ["One", "Two"]
    refused = ada_client.post(f"{url}/edit", {"text": "x" * 2001})
    assert ("<h1>" in refused.text, in_the_box(refused)) == (True, "x" * 2001)
    assert "Delete this post for good?" in ada_client.get(f"{url}/delete").text
    assert Post.objects.count() == 2


def test_posts_are_filtered_by_topic_and_deal(client, ada):
    stored(ada, "general tip")
    stored(ada, "daily question", topic="question", day=DAY)
    stored(ada, "general question", topic="question")
    assert texts(client.get(f"{FEED}?topic=question")) == ["general question", "daily question"]
    assert texts(client.get(f"{FEED}?day={DAY}")) == ["daily question"]
    latest = texts(client.get(f"{FEED}/latest?day={DAY}"))
    assert latest == ["daily question", "general question", "general tip"]


@pytest.mark.parametrize("in_a_thread", [False, True])
def test_paging_shows_each_post_once(client, ada, in_a_thread):
    fields = {"parent": stored(ada, "first")} if in_a_thread else {}
    written = [stored(ada, str(number), **fields).text for number in range(45)]
    url, seen = fields["parent"].get_absolute_url() if in_a_thread else FEED, []
    while url:
        page = client.get(url, headers=HTMX)
        seen += texts(page)
        more = re.search(r'class="more"><a class="button" href="([^"]+)"', page.text)
        url = more and html.unescape(more[1])
    assert seen == (written if in_a_thread else written[::-1])


def test_spoilers_fold_and_so_do_tips_on_a_daily_until_it_is_over(client, ada, server_clock):
    stored(ada, is_spoiler=True)
    stored(ada, day=DAY)
    stored(ada)
    assert client.get(FEED).text.count('<details class="spoiler">') == 2
    server_clock.skip(25 * 3600)
    assert client.get(FEED).text.count('<details class="spoiler">') == 1


def test_a_record_can_attach_only_a_ranked_win_of_its_author(ada, ada_client, bo):
    for result in (entered(bo), entered(ada, unranked="assisted"), entered(ada, won=False)):
        refused = send(ada_client, "new", topic="record", text="Look", result=result.pk)
        assert "Only a ranked win of your own" in refused.text
    win = entered(ada, moves_made=99)
    page = send(ada_client, "new", topic="record", text="Look", result=win.pk).text
    assert re.search(f"Verified win.*99 moves in 3:20.*replay/{win.game_id}", page)


@pytest.mark.parametrize(
    "text",
    ["<script>alert(1)</script> {{ 1 }} &amp;", "</textarea>", "שלום \u202eabc", "👨‍👩‍👧 你好"],
)
def test_a_post_stays_text_on_the_site_and_in_the_admin(ada_client, bo, text):
    send(ada_client, "new", topic="tip", text=text)
    pk = Post.objects.get().pk
    send(client_of(bo), f"{pk}/report", reason="abuse")
    assert texts(ada_client.get(FEED)) == texts(ada_client.get(f"{FEED}/latest")) == [text]
    assert in_the_box(ada_client.get(f"{FEED}/{pk}/edit")) == text
    staff = client_of(new_player("Root", is_staff=True, is_superuser=True))
    for page in ("post/", f"post/{pk}/change/", "report/"):
        assert html.escape(text) in staff.get(f"/admin/community/{page}").text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("é" * 2001, "holds 2,000 characters, and this has 2,001"),
        ("a\n" * 50 + "a", "at most 50 lines"),
        ("\u200b \u200b", "Write something"),
        ("a\x1bb", "U+001B"),
        ("a\x00b", "Null characters"),
    ],
    ids=["long", "lines", "blank", "escape", "nul"],
)
def test_a_refused_post_names_the_cause_and_keeps_what_was_typed(ada_client, text, cause):
    refused = send(ada_client, "new", topic="question", text=text, is_spoiler="on", day=DAY)
    assert (refused.status_code, cause in refused.text) == (422, True)
    assert in_the_box(refused) == re.sub("[\x00\x1b]", "\ufffd", text)
    for kept in ('value="question" checked', 'name="is_spoiler" checked', f'"{DAY}" selected'):
        assert kept in refused.text
    assert not Post.objects.exists()


@settings(max_examples=60)
@given(st.text(st.characters(exclude_categories=())))
def test_whatever_is_accepted_or_handed_back_can_be_stored(text):
    form = WordsForm({"text": text})
    kept = form.cleaned_data["text"] if form.is_valid() else form.typed
    assert b"\x00" not in kept.encode()


def test_posting_too_often_is_refused_and_keeps_what_was_typed(ada_client, post):
    for number in range(limits.POST_RATE.times):
        assert send(ada_client, "new", topic="tip", text=number).status_code == 200
    refused = send(ada_client, f"{post.pk}/reply", text="One more")
    assert (refused.status_code, in_the_box(refused)) == (429, "One more")
    assert "10 times in 5 minutes" in refused.text


def test_a_post_sent_twice_is_stored_once(ada_client):
    for _ in range(2):
        send(ada_client, "new", topic="tip", text="Once")
    assert Post.objects.count() == 1


def _guest(ada, bo):
    return Client()


def _another_player(ada, bo):
    return client_of(bo)


def _suspended(player):
    player.is_suspended = True
    player.save()
    return client_of(player)


def _another_site(ada, bo):
    client = Client(enforce_csrf_checks=True)
    client.force_login(ada)
    return client


@pytest.mark.parametrize(
    ("visitor", "routes"),
    [
        (_guest, "new reply edit delete report"),
        (_another_site, "new reply edit delete report"),
        (_another_player, "edit delete"),
        (lambda ada, bo: client_of(ada), "report"),
        (lambda ada, bo: _suspended(ada), "new reply edit"),
        (lambda ada, bo: _suspended(bo), "report"),
    ],
    ids=["guest", "another site", "another player", "author", "suspended", "suspended reader"],
)
def test_a_write_that_is_not_the_visitors_to_make_changes_nothing(ada, bo, post, visitor, routes):
    client, before = visitor(ada, bo), list(Post.objects.values())
    for route in routes.split():
        route = route if route == "new" else f"{post.pk}/{route}"
        assert send(client, route, topic="tip", text="Mine", reason="spam").status_code == 403
    assert (list(Post.objects.values()), Report.objects.count()) == (before, 0)


def test_a_player_whose_session_has_ended_keeps_what_was_typed(client):
    assert in_the_box(send(client, "new", topic="tip", text="An essay")) == "An essay"


def test_staff_hide_a_reported_post_and_suspend_its_author(ada, bo, post, client):
    entered(ada)
    reply = stored(bo, "Rude!", parent=post)
    for _ in range(2):
        assert "Reported" in send(client_of(bo), f"{post.pk}/report", reason="abuse").text
    moderator = new_player("Mo", is_staff=True)
    rights = ["change_post", "change_report", "change_player"]
    moderator.user_permissions.set(Permission.objects.filter(codename__in=rights))
    staff = client_of(moderator)
    action = {"action": "hide_and_suspend", "_selected_action": Report.objects.get().pk}
    staff.post("/admin/community/report/", action)
    ada.refresh_from_db()
    assert (ada.is_suspended, Entry.objects.count(), Report.objects.get().is_handled) == (1, 0, 1)
    assert texts(client.get(FEED)) == texts(client.get(f"{FEED}/latest")) == []
    for pk in (post.pk, f"{post.pk}/alone", f"{reply.pk}/alone"):
        assert client.get(f"{FEED}/{pk}").status_code == 404
    assert send(client_of(bo), f"{post.pk}/reply", text="Hello?").status_code == 404
    staff.post("/admin/community/post/", {"action": "show", "_selected_action": post.pk})
    staff.post("/admin/players/player/", {"action": "reinstate", "_selected_action": ada.pk})
    assert (texts(client.get(FEED)), Entry.objects.count()) == ([post.text], 7)
    assert 'name="is_superuser"' not in staff.get(f"/admin/players/player/{ada.pk}/change/").text


def test_deleting_an_account_erases_its_words_and_keeps_other_players_replies(ada, bo, post):
    stored(bo, "Thanks", parent=post)
    stored(ada, "Welcome", parent=post)
    stored(ada, "Only me here", parent=stored(ada, "Unanswered"))
    ada.delete()
    left = Post.objects.order_by("id").values_list("author", "text")
    assert list(left) == [(None, ""), (bo.pk, "Thanks")]


@pytest.mark.parametrize("path", ["/99999999999999999999999", "/0/edit", "?day=x", "?before=-1"])
def test_a_wrong_address_is_refused(client, path):
    assert client.get(FEED + path).status_code in (400, 404)


def test_the_number_of_queries_is_fixed(client, ada, ada_client, post, django_assert_num_queries):
    for number in range(25):
        author = new_player(f"Player {number + 100}")
        stored(author, topic="record", result=entered(author))
        stored(author, parent=post)
    for visitor, url, queries in [
        (client, FEED, 1),
        (client, f"{FEED}/latest?day={DAY}", 2),
        (client, post.get_absolute_url(), 2),
        (ada_client, FEED, 6),
    ]:
        with django_assert_num_queries(queries):
            visitor.get(url)


def test_a_report_keeps_its_words_and_a_dismissed_one_can_be_made_again(ada_client, bo, post):
    reporter, rude = client_of(bo), post.text
    staff = client_of(new_player("Root", is_staff=True, is_superuser=True))
    send(reporter, f"{post.pk}/report", reason="abuse")
    send(ada_client, f"{post.pk}/edit", text="Lovely day")
    first = Report.objects.get().pk
    for page in ("", f"{first}/change/"):
        shown = staff.get(f"/admin/community/report/{page}").text
        assert shown.index(rude) < shown.index("Lovely day")
    staff.post("/admin/community/report/", {"action": "dismiss", "_selected_action": first})
    send(ada_client, f"{post.pk}/edit", text=rude)
    send(reporter, f"{post.pk}/report", reason="abuse")
    assert Report.objects.get(is_handled=False).text == rude


@pytest.mark.parametrize("text", ["\u3164", "\u2800 \u2800", "\uffa0\n\u115f", "\ufe0f\u0301"])
def test_a_post_that_looks_blank_is_refused(ada_client, text):
    assert "Write something first" in send(ada_client, "new", topic="tip", text=text).text
    assert send(ada_client, "new", topic="tip", text=f"⠓{text}⠊").status_code == 200


@pytest.fixture
def staff(db):
    return client_of(new_player("Root", is_staff=True, is_superuser=True))


def moderate(staff, action, row):
    page = f"/admin/community/{row._meta.model_name}/"
    assert staff.post(page, {"action": action, "_selected_action": row.pk}).status_code == 302


@pytest.mark.parametrize("kind", ["alone", "answered", "reply"])
def test_a_report_outlives_its_post_until_the_staff_have_judged_it(
    ada, ada_client, bo, staff, kind
):
    post = stored(ada, "Rude words", **{"parent": stored(bo)} if kind == "reply" else {})
    if kind == "answered":
        stored(bo, parent=post)
    send(client_of(bo), f"{post.pk}/report", reason="abuse")
    send(ada_client, f"{post.pk}/delete")
    report = Report.objects.get(is_handled=False)
    for page in ("", f"{report.pk}/change/"):
        shown = staff.get(f"/admin/community/report/{page}").text
        assert all(words in shown for words in ("Rude words", "(deleted)", "Ada"))
    moderate(staff, "hide_and_suspend", report)
    ada.refresh_from_db()
    assert ada.is_suspended
    assert list(Report.objects.values_list("is_handled", "text")) == [(True, "")]
    assert not Post.objects.filter(is_hidden=True).exists()


@pytest.mark.parametrize("way", ["dismissed before", "dismissed", "ticked", "account deleted"])
def test_deleted_words_are_not_kept_for_longer(ada, ada_client, bo, post, staff, way):
    send(client_of(bo), f"{post.pk}/report", reason="abuse")
    report = Report.objects.get()
    if way == "dismissed before":
        moderate(staff, "dismiss", report)
    send(ada_client, f"{post.pk}/delete")
    if way == "dismissed":
        moderate(staff, "dismiss", report)
    elif way == "ticked":
        staff.post(f"/admin/community/report/{report.pk}/change/", {"is_handled": "on"})
    elif way == "account deleted":
        ada.delete()
    assert not Report.objects.exclude(text="").exists()


@pytest.mark.parametrize("kind", ["post", "reply", "reply to a hidden post"])
def test_only_its_author_sees_a_hidden_post_and_can_delete_it(ada, ada_client, bo, staff, kind):
    theirs = stored(bo, "Theirs")
    mine = stored(ada, "Mine", **{} if kind == "post" else {"parent": theirs})
    url, word = mine.get_absolute_url(), "so only you can see it"
    assert "hidden" not in words_on(ada_client.get(FEED))
    moderate(staff, "hide", mine if kind in ("post", "reply") else theirs)
    for page in (FEED, url, f"{url}/alone", *[theirs.get_absolute_url()] * (kind == "reply")):
        own = ada_client.get(page)
        assert ("Mine" in texts(own), word in own.text) == (True, True)
        assert (f"{url}/delete" in own.text, f"{url}/edit" in own.text) == (True, False)
        for other in (Client(), client_of(bo)):
            assert "Mine" not in other.get(page).text
    for route in ("edit", "reply"):
        assert send(ada_client, f"{mine.pk}/{route}", text="Again").status_code == 404
    assert send(client_of(bo), f"{mine.pk}/delete").status_code == 404
    assert "Delete this post for good?" in ada_client.get(f"{url}/delete").text
    assert "Your post is deleted" in send(ada_client, f"{mine.pk}/delete").text
    assert list(Post.objects.all()) == [theirs]


def test_deleting_a_hidden_post_does_not_bring_its_thread_back(ada_client, bo, post, staff, client):
    stored(bo, "Rude too", parent=post)
    moderate(staff, "hide", post)
    send(ada_client, f"{post.pk}/delete")
    assert client.get(post.get_absolute_url()).status_code == 404
    assert "Rude too" in texts(client_of(bo).get(FEED))


@pytest.mark.parametrize("is_hidden_first", [True, False])
def test_a_deleted_post_is_shown_only_while_a_reply_is(
    ada_client, bo, post, staff, client, is_hidden_first
):
    def is_shown():
        in_feed = "deleted by its author" in client.get(FEED).text
        assert client.get(post.get_absolute_url()).status_code == (200 if in_feed else 404)
        return in_feed

    reply = stored(bo, parent=post)
    if is_hidden_first:
        moderate(staff, "hide", reply)
    send(ada_client, f"{post.pk}/delete")
    moderate(staff, "hide", reply)
    assert not is_shown()
    moderate(staff, "show", reply)
    assert is_shown()

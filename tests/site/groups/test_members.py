"""Coming into a group, staying in it on other devices, and going."""

import json
import re
from datetime import timedelta
from http.cookies import SimpleCookie

import pytest
import segno
from django.core import serializers

from solitaire_site.common import limits
from solitaire_site.groups.models import Device, FirstTry, Group, Member
from solitaire_site.groups.sweeping import sweep
from solitaire_site.hosting.logs import without_secrets
from tests.site.groups.family import GROUPS, Visitor, invitation_of, member_of, text_of
from tests.site.players.people import DAY, PASSWORD, client_of, new_player

pytestmark = pytest.mark.usefixtures("daily")

OWNERS_CHANGES = ["renew", "delete", "link", "remove", "hand-on"]


@pytest.fixture
def mum():
    return Visitor()


@pytest.fixture
def kitchen(daily, mum):
    return mum.make(nickname="Mum")


def who(visitor, group):
    response = visitor.get(f"{group.get_absolute_url()}/settings")
    found = re.search(r'name="nickname" value="([^"]+)"', response.text)
    return found and found[1]


def test_making_a_group_gives_a_link_and_its_code_and_joining_leads_to_the_table(mum):
    form = mum.get(f"{GROUPS}?draw=3&name=Ada+and+Bob").text
    assert 'value="Ada and Bob"' in form
    assert 'value="3" checked' in form
    made = mum.post(GROUPS, name="The Kitchen", nickname="Mum", draw=3)
    group, page = Group.objects.get(), mum.get(made.url).text
    link = "http://testserver" + invitation_of(group)
    assert f'value="{link}"' in page
    assert re.findall(' d="[^"]+"', segno.make_qr(link, error="m").svg_inline())[0] in page

    gran = Visitor()
    assert "Still to play: Mum" in text_of(gran.get(f"{invitation_of(group)}).").text)
    gran.client.cookies["options"] = "draw=1&scoring=vegas"
    joined = gran.post(invitation_of(group), nickname="Gran")
    assert joined.url == f"/solitaire/{DAY}?draw=3&scoring=vegas"


@pytest.mark.parametrize("is_answer_dropped", [True, False])
def test_a_double_tap_makes_one_group_and_one_member(mum, is_answer_dropped):
    def twice(visitor, url, **fields):
        form = {"csrfmiddlewaretoken": visitor.token()} | fields
        cookies = SimpleCookie(visitor.client.cookies)
        visitor.client.post(url, form)
        if is_answer_dropped:
            visitor.client.cookies = cookies
        assert visitor.client.post(url, form).status_code == 302

    twice(mum, GROUPS, name="Home", nickname="Mum", draw=1)
    group, gran = Group.objects.get(), Visitor()
    twice(gran, invitation_of(group), nickname="Gran")
    assert (who(mum, group), who(gran, group), Member.objects.count()) == ("Mum", "Gran", 2)


def test_only_members_and_holders_of_the_current_invitation_see_a_group(mum, kitchen):
    old, stranger = invitation_of(kitchen), Visitor()
    mum.change(kitchen, "renew")
    for path in ("", "/invite", "/settings", "/replay", "/settings/leave"):
        response = stranger.get(kitchen.get_absolute_url() + path)
        assert (response.status_code, "Kitchen" in response.text) == (404, False)
    assert stranger.post(old, nickname="Eve").status_code == 404
    assert stranger.get(invitation_of(kitchen)).status_code == 200
    assert f"Disallow: {GROUPS}/" in stranger.get("/robots.txt").text


def test_secrets_are_hashed_and_their_pages_leak_nowhere(mum, kitchen):
    link, cookie = mum.link(kitchen), mum.client.cookies["member"]
    token = link.rpartition("/")[2]
    stored = serializers.serialize("json", [*Member.objects.all(), *Device.objects.all()])
    assert token not in stored
    assert cookie.value[2:] not in stored
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    for url in (link, invitation_of(kitchen), f"{link}0"):
        response = Visitor().get(url)
        assert "no-store" in response["Cache-Control"]
        assert response["X-Robots-Tag"] == "noindex"
        assert response["Referrer-Policy"] == "strict-origin"
        assert without_secrets(f"Internal Server Error: {url}").endswith("/[key]")
    assert re.findall(f'(\\w+)="[^"]*{token}', Visitor().get(link).text) == ["action"]


def test_every_change_needs_the_token_against_forgery(mum, kitchen):
    settings = f"{kitchen.get_absolute_url()}/settings"
    changes = [f"{settings}/{what}" for what in (*OWNERS_CHANGES, "leave", "forget", "my-link")]
    ways_in = [GROUPS, invitation_of(kitchen), mum.link(kitchen), f"{GROUPS}/switch"]
    for url in (*changes, *ways_in, settings, f"{GROUPS}/is-this-you"):
        assert mum.client.post(url, {"name": "X", "nickname": "X", "draw": 1}).status_code == 403


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " \u200b"}, "Give the group a name"),
        ({"name": "a\u202eb"}, "cannot hold the sign U+202E"),
        ({"name": "x" * 31}, "at most 30 characters"),
        ({"nickname": "<b>"}, "cannot hold “<”"),
        ({"nickname": "You"}, "reserved"),
        ({"draw": 2}, "Choose draw 1 or draw 3"),
    ],
)
def test_a_bad_form_names_its_cause_and_keeps_the_rest(mum, fields, cause):
    response = mum.post(GROUPS, **{"name": "Home", "nickname": "Mum", "draw": 1} | fields)
    assert cause in text_of(response.text)
    assert 'value="Home"' in response.text or 'value="Mum"' in response.text
    assert not Group.objects.exists()


def test_names_stay_text(mum, ada):
    name = '<i x="%(n)s">&{{ 1 }} 🃏'
    group = mum.make(name, "O'Neil")
    Visitor().join(group, "Dad")
    mum.report(mum.win())
    url = group.get_absolute_url()
    paths = ["", "/invite", "/settings", "/settings/delete", "/settings/leave"]
    pages = [mum.get(url + path) for path in paths] + [mum.get(GROUPS)]
    pages += [mum.change(group, "my-link"), Visitor().get(mum.link(group))]
    pages.append(mum.get(mum.sign_in("Ada").url))
    for page in pages:
        assert "<i x" not in page.text
        assert name in text_of(page.text) or "&lt;i x=&quot;%(n)s" in page.text


def test_each_limit_has_its_refusal(mum, kitchen, monkeypatch):
    def refusal(visitor, url, nickname="Gran"):
        response = visitor.post(url, name="Home", nickname=nickname, draw=1)
        alert = re.search('role="(?:alert|status)">([^<]+)', response.text)[1]
        return response.status_code, alert[:44]

    door = invitation_of(kitchen)
    assert refusal(Visitor(), door, "MUM") == (200, "Somebody in this group has that nickname. Ch")
    for number in range(limits.GROUPS_FOR_A_PERSON - 1):
        mum.make(f"Group {number}", "Mum")
    too_many = (409, "You can be in 20 groups. Leave one first.")
    assert refusal(mum, GROUPS) == refusal(mum, invitation_of(Visitor().make())) == too_many
    assert Group.objects.count() == 21
    Member.objects.bulk_create(
        Member(group=kitchen, nickname=n, name_key=n, joined=DAY) for n in range(99)
    )
    assert refusal(Visitor(), door) == (409, "This group is full: it has 100 members.")
    for name in ("MAKING_RATE", "JOINING_RATE"):
        monkeypatch.setattr(limits, name, getattr(limits, name)._replace(times=2))
    assert refusal(Visitor(), GROUPS) == (429, "You can make a group 2 times in 60 minutes. ")
    door = invitation_of(Group.objects.latest("id"))
    assert refusal(Visitor(), door) == (429, "You can join a group 2 times in 60 minutes. ")


def test_a_private_link_works_until_a_new_one_is_made(mum, kitchen):
    gran = Visitor().join(kitchen, "Gran")
    link, tablet, app = gran.link(kitchen), Visitor(), Visitor()
    assert "Continue as Gran" in text_of(tablet.get(link).text)
    assert not tablet.sees(kitchen)
    tablet.post(link)
    app.post(app.post(f"{GROUPS}/paste", link=f"Hers: https://cards.example{link} ").url)
    assert [who(one, kitchen) for one in (gran, tablet, app)] == ["Gran"] * 3

    new_link, phone = mum.link(kitchen, "Gran"), Visitor()
    assert phone.post(link).status_code == 404
    phone.post(new_link)
    tablet.change(kitchen, "forget")
    assert [who(one, kitchen) for one in (gran, tablet, phone)] == ["Gran", None, "Gran"]


def test_signing_up_under_the_nickname_ties_the_membership_to_the_account(mum, kitchen):
    laptop = Visitor()
    laptop.post(mum.link(kitchen))
    made = mum.post("/accounts/signup/", username="mum", password1=PASSWORD, password2=PASSWORD)
    assert made.url == "/accounts/"
    elsewhere = Visitor()
    elsewhere.sign_in("mum")
    mum.sign_out()
    assert [who(one, kitchen) for one in (elsewhere, laptop, mum)] == ["Mum", "Mum", None]
    assert "/member" not in mum.table().html


def test_another_account_is_asked_and_stays_apart_unless_it_says_yes(mum, kitchen, ada):
    question = mum.sign_in("Ada").url
    assert "Is this you? Mum in The Kitchen" in text_of(mum.get(question).text)
    assert "/member" not in mum.table().html
    assert mum.report(mum.win())["groups"] == []
    mum.sign_out()
    assert (who(mum, kitchen), mum.rows(kitchen)) == ("Mum", [])

    mum.sign_in("Ada")
    assert mum.post(f"{GROUPS}/is-this-you", next="//elsewhere.example").url == GROUPS
    assert who(Visitor(ada), kitchen) == "Mum"
    bob = Visitor(new_player("Bob"))
    assert "belongs to another account" in bob.post(mum.link(kitchen)).text


def test_two_guests_on_one_browser_stay_apart(mum, kitchen):
    tablet, office, mums_key = mum, Visitor().make("Office", "Boss"), mum.key
    tablet.join(kitchen, "Dad")
    tablet.report(tablet.win())
    assert tablet.report(who=mums_key).status_code == 409
    tablet.join(office, "Son", apart="on")
    assert (who(tablet, kitchen), who(tablet, office), tablet.rows(office)) == (None, "Son", [])
    tablet.post(f"{GROUPS}/switch", guest=mums_key)
    assert (who(tablet, kitchen), who(tablet, office)) == ("Mum", None)
    assert [row.split()[1] for row in tablet.rows(kitchen)] == ["Dad"]


@pytest.mark.parametrize("page", ["", "/leave", "/forget", "/my-link"])
def test_a_page_opened_by_one_guest_changes_nothing_for_another(mum, kitchen, page):
    tablet, mums_key, url = mum, mum.key, f"{kitchen.get_absolute_url()}/settings{page}"
    tablet.join(kitchen, "Dad")
    dad = re.search(r'name="me" value="(\d+)"', tablet.get(url).text)[1]
    tablet.post(f"{GROUPS}/switch", guest=mums_key)
    answer = tablet.post(url, me=dad, nickname="Papa")
    assert answer.status_code == 409
    assert "Mum is playing now, so nothing was changed." in text_of(answer.text)
    assert who(tablet, kitchen) == "Mum"


def test_only_the_owner_runs_the_group_and_can_hand_it_on(mum, kitchen):
    dad, settings = Visitor().join(kitchen, "Dad"), f"{kitchen.get_absolute_url()}/settings"
    refusals = [dad.change(kitchen, what, "Mum") for what in OWNERS_CHANGES]
    assert {one.status_code for one in [*refusals, dad.post(settings, name="Mine")]} == {403}
    stranger = member_of(Visitor().make("Other", "Eve"), "Eve")
    assert mum.post(f"{settings}/remove", member=stranger.pk).status_code == 404

    mum.change(kitchen, "hand-on", "Dad")
    assert mum.change(kitchen, "delete").status_code == 403
    dad.post(settings, name="The Shed")
    assert Group.objects.get(pk=kitchen.pk).name == "The Shed"
    dad.change(kitchen, "remove", "Mum")
    assert not mum.sees(kitchen)
    assert mum.report()["groups"] == []
    assert "/member" not in mum.table().html
    dad.change(kitchen, "delete")
    assert list(Member.objects.all()) == [stranger]


def test_a_group_passes_to_its_oldest_member_and_goes_with_its_last(ada):
    owner = Visitor(ada)
    group, alone = owner.make(), owner.make("Alone")
    bob, cy = (Visitor().join(group, name) for name in ("Bob", "Cy"))
    for one in (owner, bob):
        one.report(one.win())
    (held, _) = json.loads(owner.get("/accounts/download").getvalue())["groups"]
    assert (held["name"], held["nickname"], held["is_owner"]) == ("The Kitchen", "Ada", True)
    assert [(one["outcome"], one["moves_made"]) for one in held["results"]] == [("won", 100)]

    owner.post("/accounts/delete/", password=PASSWORD)
    assert (group.owner.nickname, FirstTry.objects.count()) == ("Bob", 1)
    assert not Group.objects.filter(pk=alone.pk).exists()
    bob.change(group, "leave")
    assert (group.owner.nickname, FirstTry.objects.count()) == ("Cy", 0)
    cy.change(group, "leave")
    assert not Group.objects.exists()


def test_staff_can_remove_a_group(mum, kitchen):
    mum.report(mum.win())
    staff = client_of(new_player("Root", is_staff=True, is_superuser=True))
    page = f"/admin/groups/group/{kitchen.pk}"
    assert kitchen.invitation not in staff.get(f"{page}/change/").text
    staff.post(f"{page}/delete/", {"post": "yes"})
    assert not any(model.objects.exists() for model in (Group, Member, Device, FirstTry))


def test_a_group_that_is_idle_for_a_year_says_so_and_is_deleted(mum, kitchen, server_clock):
    busy = Visitor().make("Busy")
    server_clock.skip(timedelta(364).total_seconds())
    warning = "Unless somebody does, this group will be deleted on 10 June 2027"
    assert warning in mum.get(kitchen.get_absolute_url()).text
    Visitor().join(busy, "Bob")
    server_clock.skip(timedelta(1).total_seconds())
    assert not mum.sees(kitchen)
    sweep()
    assert list(Group.objects.all()) == [busy]

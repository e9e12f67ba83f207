"""People in groups, who use Django's test client as their browser would."""

import html
import re
from datetime import timedelta

from django.test import Client

from solitaire_site.common import clock
from solitaire_site.groups.first_tries import store
from solitaire_site.groups.marks import Mark, Outcome
from solitaire_site.groups.models import FirstTry, Group, Member
from tests.dailies import best_line
from tests.site.players.people import DAY, PASSWORD, play_out
from tests.site.table_client import TableClient

GROUPS = "/solitaire/groups"


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


class Visitor:
    def __init__(self, player=None):
        self.client = Client(enforce_csrf_checks=True)
        if player:
            self.client.force_login(player)

    def get(self, url, **options):
        return self.client.get(url, **options)

    def token(self):
        return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(GROUPS).text)[1]

    def post(self, url, **fields):
        return self.client.post(url, {"csrfmiddlewaretoken": self.token()} | fields)

    def make(self, name="The Kitchen", nickname="Ada", draw=1):
        response = self.post(GROUPS, name=name, nickname=nickname, draw=draw)
        assert response.status_code == 302, text_of(response.text)
        return Group.objects.latest("id")

    def join(self, group, nickname, **fields):
        response = self.post(invitation_of(group), nickname=nickname, **fields)
        assert response.status_code == 302, text_of(response.text)
        return self

    def change(self, group, what, nickname=""):
        member = member_of(group, nickname).pk if nickname else ""
        return self.post(f"{group.get_absolute_url()}/settings/{what}", member=member)

    def link(self, group, nickname=""):
        page = self.change(group, "link" if nickname else "my-link", nickname).text
        return re.search(r'id="link"[^>]* value="http://testserver([^"]+)"', page)[1]

    def sign_in(self, name):
        return self.post("/accounts/login/", login=name, password=PASSWORD)

    def sign_out(self):
        self.post("/accounts/logout/")

    def table(self, query="", day=DAY):
        moves = Client()
        moves.cookies = self.client.cookies
        return TableClient(moves, f"/solitaire/{day}{query}")

    def win(self, query="", line=None, day=DAY):
        return play_out(self.table(query, day), line or best_line())

    @property
    def key(self):
        account = re.search(r'data-player="(\w+)"', self.get("/solitaire/rules").text)
        guest = self.client.cookies.get("member-key")
        return account[1] if account else guest.value if guest else ""

    def report(self, table=None, *, left=False, played=None, day=DAY, who=None):
        form = {"who": self.key if who is None else who, "day": day}
        if table:
            sealed = getattr(table, "sealed", table)
            form |= {"game": sealed, "played": played or clock.now_ms(), "left": str(left).lower()}
        response = self.client.post(f"{GROUPS}/report", form)
        return response.json() if response.status_code == 200 else response

    def rows(self, group, section="day", query=""):
        """The text of each row of a section of the group's page."""
        response = self.get(group.get_absolute_url() + query)
        assert response.status_code == 200, text_of(response.text)
        found = re.search(rf'<section id="{section}".*?</section>', response.text, re.S)
        body = re.sub("<thead.*?</thead>", "", found[0] if found else "", flags=re.S)
        return [text_of(row[1]) for row in re.findall(r"<(tr|li)\b[^>]*>(.*?)</\1>", body, re.S)]

    def sees(self, group):
        return self.get(group.get_absolute_url()).status_code == 200


def invitation_of(group):
    return f"{GROUPS}/join/{Group.objects.get(pk=group.pk).invitation}"


def member_of(group, nickname):
    return Member.objects.get(group=group, nickname=nickname)


def won(moves, seconds=200):
    return Mark.made(Outcome.WON, moves, seconds)


def helped(moves, seconds=200):
    return Mark.made(Outcome.ASSISTED, moves, seconds)


def lost(home, outcome=Outcome.LOST):
    return Mark.made(outcome, 52 - home)


def give_marks(group, nickname, first_day, marks):
    """Results from a date on, with no games behind them. None is a missed day."""
    member = member_of(group, nickname)
    for days, mark in enumerate(marks):
        if mark is not None:
            day, game_id = first_day + timedelta(days), f"{member.pk:08x}{days:08x}"
            assert store(member, FirstTry(day=day, game_id=game_id, options=0, mark=mark, log=b""))

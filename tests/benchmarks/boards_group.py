"""The group that the boards benchmark measures: every member has played every day of a year."""

import random
from datetime import timedelta

import numpy as np
from django.db import transaction

from solitaire_site.common import limits
from solitaire_site.groups.marks import HISTORY_TYPE, Mark, Outcome
from solitaire_site.groups.models import FirstTry, Group
from solitaire_site.groups.people import SECRETS_COOKIE, Person
from tests.benchmarks.boards_crowd import DAY, WON, asks, visitor

DAYS = 366
READER = Person(secret="a" * 32)


@transaction.atomic
def build():
    group = Group.objects.create(key="0" * 16, name="The Office", draw=1, active=DAY)
    chance, first_day = random.Random(1), DAY - timedelta(DAYS - 1)

    def mark():
        outcome = chance.choice([Outcome.WON, Outcome.WON, Outcome.ASSISTED, Outcome.LOST])
        if outcome is Outcome.LOST:
            return Mark.made(outcome, chance.randrange(5, 52))
        return Mark.made(outcome, chance.randrange(100, 160), chance.randrange(120, 900))

    for number in range(limits.MEMBERS_IN_A_GROUP):
        marks = [mark() for _ in range(DAYS)]
        member = group.members.create(
            nickname=f"Member {number}",
            name_key=number,
            joined=first_day,
            history=np.array(marks, HISTORY_TYPE).tobytes(),
        )
        FirstTry.objects.bulk_create(
            FirstTry(
                member=member,
                day=first_day + timedelta(days),
                game_id=f"{number:08x}{days:08x}",
                options=0,
                mark=one,
                log=WON.log,
            )
            for days, one in enumerate(marks)
        )
    READER.take_up(member)


def requests():
    page, member = Group.objects.get().get_absolute_url(), visitor()
    member.cookies[SECRETS_COOKIE] = f"1.{READER.secret}"
    board = asks(visitor(), "/solitaire/leaderboard", "under par")
    yield "Top of the daily board again, beside the group", board
    yield "A full group with a year of results", asks(member, page, "Past champions")
    yield "The same, with all 100 rows of its week", asks(member, f"{page}?all=week", "Member 50")
    form = {"who": READER.key, "day": DAY}
    card = asks(member, "/solitaire/groups/report", "of 100 in The Office", form)
    yield "Its line on the result card", card

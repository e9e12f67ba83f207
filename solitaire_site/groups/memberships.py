"""Making a group, and coming into one or going from it."""

from datetime import date

from django.db import transaction

from game.messages import message, plural
from solitaire_site.common import clock, limits
from solitaire_site.common.problems import Problem
from solitaire_site.groups.first_tries import bring_along
from solitaire_site.groups.models import Device, Group, Member
from solitaire_site.groups.people import Person, hash_of
from solitaire_site.players.names import name_key

_NOT_POSSIBLE = message("That is not possible")


class NoSuchGroup(Problem):
    """One answer for a group that is not there, and for one that is not the visitor's."""

    def __init__(self) -> None:
        words = message(
            "Only its members can see a group. If you are one, sign in or open your private link. "
            "The group’s owner can give you a new link."
        )
        super().__init__(404, message("This group is private, or gone"), words)


class Refused(Problem):
    def __init__(self, words: str) -> None:
        super().__init__(409, _NOT_POSSIBLE, words)


class NicknameTaken(Refused):
    pass


@transaction.atomic
def make(key: str, name: str, draw: int, person: Person, nickname: str, today: date) -> Member:
    """A second call with the same key makes nothing more."""
    fields = {"name": name, "draw": draw, "active": clock.now().date()}
    group, is_new = Group.objects.get_or_create(fields, key=key)
    member = join(group, person, nickname, today)
    if is_new:
        hand_on(member)
    return member


@transaction.atomic
def join(group: Group, person: Person, nickname: str, today: date) -> Member:
    lock(group)
    if member := person.memberships().filter(group=group).first():
        return member
    _check_room(person)
    if group.members.count() >= limits.MEMBERS_IN_A_GROUP:
        raise Refused(group_is_full())
    _check_free(group, nickname)
    member = group.members.create(nickname=nickname, name_key=name_key(nickname), joined=today)
    person.take_up(member)
    bring_along(person, member)
    group.note_activity()
    return member


def group_is_full() -> str:
    return plural(
        "This group is full: it has %(count)s member.",
        "This group is full: it has %(count)s members.",
        limits.MEMBERS_IN_A_GROUP,
    )


@transaction.atomic
def become(person: Person, member: Member) -> None:
    """Let a person be a member who has joined elsewhere."""
    lock(member.group)
    same = person.memberships().filter(group=member.group).first()
    if same == member:
        return
    if same:
        raise Refused(
            message(
                "You are already %(name)s in %(group)s. Sign out first to be somebody else there.",
                name=same.nickname,
                group=member.group.name,
            )
        )
    if person.player and member.player_id:
        raise Refused(
            message(
                "%(name)s belongs to another account. Sign out first to use this link.",
                name=member.nickname,
            )
        )
    _check_room(person)
    person.take_up(member)


def let_go(guest: Person, members: list[Member]) -> None:
    """The guest's browser no longer stands for these members."""
    Device.objects.filter(member__in=members, secret_hash=hash_of(guest.secret)).delete()


@transaction.atomic
def rename(member: Member, nickname: str) -> None:
    lock(member.group)
    if name_key(nickname) != member.name_key:
        _check_free(member.group, nickname)
    Member.objects.filter(pk=member.pk).update(nickname=nickname, name_key=name_key(nickname))


@transaction.atomic
def hand_on(heir: Member) -> None:
    lock(heir.group)
    heir.group.members.update(is_named_owner=False)
    heir.group.members.filter(pk=heir.pk).update(is_named_owner=True)


@transaction.atomic
def remove(member: Member) -> None:
    """Their results go too, and so does a group that they were the last of."""
    lock(member.group)
    # Django lists what goes with a member first, so no game may add to that meanwhile.
    Member.objects.select_for_update().filter(pk=member.pk).values("pk").first()
    member.delete()
    if not member.group.members.exists():
        member.group.delete()


def lock(group: Group) -> None:
    """Hold its row until the transaction ends, so that changes to its members take turns."""
    if not Group.objects.select_for_update().filter(pk=group.pk).values("pk"):
        raise NoSuchGroup


def _check_room(person: Person) -> None:
    if person.memberships().count() >= limits.GROUPS_FOR_A_PERSON:
        raise Refused(
            plural(
                "You can be in %(count)s group. Leave it first.",
                "You can be in %(count)s groups. Leave one first.",
                limits.GROUPS_FOR_A_PERSON,
            )
        )


def _check_free(group: Group, nickname: str) -> None:
    if group.members.filter(name_key=name_key(nickname)).exists():
        raise NicknameTaken(
            message(
                "Somebody in this group has that nickname. Choose another, or if that is you, "
                "ask %(owner)s for your private link.",
                owner=group.owner.nickname,
            )
        )

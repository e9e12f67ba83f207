"""Deleting the groups that are idle or empty, which spares the host a scheduled job."""

import logging
import time
from typing import Any

from django import db
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver

from solitaire_site.groups.models import Group, idle_limit
from solitaire_site.players.models import Player

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


def sweep() -> None:
    Group.objects.filter(Q(active__lte=idle_limit()) | Q(members=None)).delete()


def keep_sweeping() -> None:
    """Each worker runs this in a thread."""
    while True:
        time.sleep(_EVERY_SECONDS)
        try:
            sweep()
        except db.Error as error:
            logger.warning("Idle groups were not swept: %s", error)
        db.connections.close_all()


@receiver(post_delete, sender=Player)
def _follow_deletion(**_: Any) -> None:
    sweep()

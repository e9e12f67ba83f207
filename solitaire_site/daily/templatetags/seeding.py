from datetime import timedelta

from django import template
from django.template.defaultfilters import pluralize

from solitaire_site.common import clock
from solitaire_site.daily.models import DailyDeal

register = template.Library()

_ENOUGH_DAYS = 7


@register.simple_tag
def seeding_warning() -> str:
    """For the admin: a sentence if one of the next seven days, from today in UTC, has no deal."""
    today = clock.now().date()
    week = [today + timedelta(days) for days in range(_ENOUGH_DAYS)]
    stored = set(DailyDeal.objects.filter(date__in=week).values_list("date", flat=True))
    ahead = next((days for days, day in enumerate(week) if day not in stored), None)
    if ahead is None:
        return ""
    return (
        f"Daily deals are seeded for only {ahead} day{pluralize(ahead)} from today. "
        "Run “solitaire seed_daily”, or the first visitor of each later date waits for its deal."
    )

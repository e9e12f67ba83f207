from datetime import datetime

from django import template
from django.utils.formats import date_format
from django.utils.timezone import localdate

from game.messages import message, plural
from solitaire_site.common import clock

register = template.Library()


@register.filter
def age(moment: datetime) -> str:
    """How long ago; after a month, the date."""
    minutes = int((clock.now() - moment).total_seconds() // 60)
    hours, days = minutes // 60, minutes // (24 * 60)
    if days >= 30:
        return date_format(localdate(moment), "SHORT_DATE_FORMAT")
    if days > 0:
        return plural("%(count)s day ago", "%(count)s days ago", days)
    if hours > 0:
        return plural("%(count)s hour ago", "%(count)s hours ago", hours)
    if minutes > 0:
        return plural("%(count)s minute ago", "%(count)s minutes ago", minutes)
    return message("just now")

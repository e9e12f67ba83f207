from datetime import datetime

from django import template

from solitaire_site.common import clock

register = template.Library()


@register.filter
def age(moment: datetime) -> str:
    """How long ago, which needs no time zone; after a month, the date."""
    minutes = int((clock.now() - moment).total_seconds() // 60)
    if minutes >= 30 * 24 * 60:
        return f"{moment.day} {moment:%b %Y}"
    for unit, length in (("day", 24 * 60), ("hour", 60), ("minute", 1)):
        if (count := minutes // length) > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "just now"

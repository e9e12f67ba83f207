from datetime import date

from django import template

from game.messages import in_context
from solitaire_site.common.words import spoken

register = template.Library()

# In many languages the names of the days all begin alike, so no letter can be cut from them.
INITIALS = (
    in_context("one letter for Monday", "M"),
    in_context("one letter for Tuesday", "T"),
    in_context("one letter for Wednesday", "W"),
    in_context("one letter for Thursday", "T"),
    in_context("one letter for Friday", "F"),
    in_context("one letter for Saturday", "S"),
    in_context("one letter for Sunday", "S"),
)


@register.filter
def weekday_initial(day: date) -> str:
    return spoken(INITIALS[day.weekday()])

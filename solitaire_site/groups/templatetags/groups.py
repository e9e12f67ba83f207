from django import template
from django.http import HttpRequest

from solitaire_site.groups import people

register = template.Library()


@register.filter
def is_in_a_group(request: object) -> bool:
    return isinstance(request, HttpRequest) and people.is_in_a_group(request)

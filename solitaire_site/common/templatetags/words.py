"""Filters for a `Message`: `shown` in an element's text, `spoken` in an attribute or a title."""

from django import template

from solitaire_site.common import words

register = template.Library()
register.filter(words.shown)
register.filter(words.spoken)

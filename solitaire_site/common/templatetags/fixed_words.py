"""Django's `{% translate %}`, but fixed text is looked up once in each language.

The table's page has 200 of these, which would add a quarter to its cost.
"""

import re

from django import template
from django.template.base import Node, Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation.trans_real import catalog

register = template.Library()

_QUOTED = r"""("[^"]*"|'[^']*')"""
_FIXED = re.compile(rf"translate {_QUOTED}( context {_QUOTED})?")


class _FixedWords(Node):
    child_nodelists = ()

    def __init__(self, translating: Node) -> None:
        self._translating = translating
        self._by_catalogue: dict[object, str] = {}

    def render(self, context: template.Context) -> str:
        if (active := catalog()) not in self._by_catalogue:
            self._by_catalogue[active] = self._translating.render(context)
        return self._by_catalogue[active]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    node = do_translate(parser, token)
    return _FixedWords(node) if _FIXED.fullmatch(token.contents) else node

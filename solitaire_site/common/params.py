"""Reading the parameters of an address, a form or a command. A wrong one is refused by name."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from game.messages import alternatives, message
from solitaire_site.common.problems import Problem

_LARGEST = 2**63 - 1
_UNKNOWN_OPTION = message("Unknown option")


class UnknownChoice(Problem):
    def __init__(self, name: str, text: str, choices: Iterable[str]) -> None:
        # Translators: `name` is a parameter of an address, and `choices` lists its values.
        words = message(
            "“%(text)s” is not a choice for %(name)s. Use %(choices)s.",
            text=text[:30],
            name=name,
            choices=choices if isinstance(choices, str) else alternatives(map(str, choices)),
        )
        super().__init__(400, _UNKNOWN_OPTION, words)


def takes_long_text(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that changes nothing, but whose form may be too long for an address."""
    return csrf_exempt(require_http_methods(["GET", "HEAD", "POST"])(view))


def fields_of(request: HttpRequest) -> QueryDict:
    return request.POST if request.method == "POST" else request.GET


def whole_number(text: str, least: int = 0, most: int = _LARGEST) -> int | None:
    """None unless `text` is plain digits, within the bounds."""
    is_digits = text.isascii() and text.isdigit() and len(text) <= len(str(_LARGEST))
    return int(text) if is_digits and least <= int(text) <= most else None


def chosen(query: Mapping[str, Any], name: str, choices: Sequence[str]) -> str:
    """The first choice is the default."""
    text = str(query.get(name) or choices[0])
    if text not in choices:
        raise UnknownChoice(name, text, filter(None, choices))
    return text


def chosen_number(query: Mapping[str, Any], name: str, most: int = _LARGEST) -> int | None:
    text = str(query.get(name) or "")
    number = whole_number(text, 1, most)
    if text and number is None:
        # Translators: `name` is a parameter of an address.
        words = message(
            "“%(text)s” is not a choice for %(name)s. Use a number from 1 to %(most)s.",
            text=text[:30],
            name=name,
            most=str(most),  # as it would be typed
        )
        raise Problem(400, _UNKNOWN_OPTION, words)
    return number


def chosen_step(query: Mapping[str, Any], name: str, last: int, default: int = 0) -> int:
    """A place in a game that is played back. Of several values, the last counts."""
    text = str(query.get(name, default))
    step = whole_number(text, 0, last)
    if step is None:
        words = message(
            "“%(text)s” is not a step of this game. Use a number from 0 to %(last)s.",
            text=text[:30],
            last=str(last),
        )
        raise Problem(400, message("No such step"), words)
    return step


def number_argument(most: int = _LARGEST) -> Callable[[str], int]:
    """The type of a command's argument that counts from 1."""

    def read(text: str) -> int:
        number = whole_number(text, 1, most)
        if number is None:
            end = "up" if most == _LARGEST else f"to {most}"
            raise ArgumentTypeError(f"needs a whole number from 1 {end}, not “{text}”")
        return number

    return read


def query_of(**values: object) -> str:
    """`?draw=3`, say, of the values that are set; empty if none is."""
    query = urlencode({name: value for name, value in values.items() if value})
    return f"?{query}" if query else ""

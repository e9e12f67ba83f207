"""Who gets into a group's pages, and what keeps those pages private."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_http_methods

from game.messages import message
from solitaire_site.common.problems import Problem, problem
from solitaire_site.groups.memberships import NoSuchGroup
from solitaire_site.groups.people import person_of, remember
from solitaire_site.groups.signing_in import open_to_an_account, question_url

View = Callable[..., HttpResponse]


def private(view: View) -> View:
    """No cache or search engine keeps the page, and no Referer carries its address."""

    @wraps(view)
    @require_http_methods(["GET", "HEAD", "POST"])
    def answer(request: HttpRequest, **parts: Any) -> HttpResponse:
        try:
            response = view(request, **parts)
        except Problem as error:
            response = problem(request, error.status, error.title, error.words)
        add_never_cache_headers(response)
        response["X-Robots-Tag"] = "noindex"
        # With no-referrer, a form would send no Origin either, and be taken for a forgery.
        response["Referrer-Policy"] = "strict-origin"
        return response

    return answer


def for_members(view: View) -> View:
    """The view is given the visitor's membership in place of the group's key."""

    @private
    @wraps(view)
    def answer(request: HttpRequest, key: str, **parts: Any) -> HttpResponse:
        person = person_of(request)
        me = person.memberships().filter(group__key=key).first()
        if me is None:
            if any(one.group.key == key for one in open_to_an_account(request)):
                return HttpResponseRedirect(question_url(request.path))
            raise NoSuchGroup
        # Guests who share a browser may have switched in another tab.
        if request.POST.get("me", str(me.pk)) != str(me.pk):
            words = message("%(name)s is playing now, so nothing was changed.", name=me.nickname)
            raise Problem(409, message("Not allowed"), words)
        response = view(request, me, **parts)
        if request.method != "POST":
            remember(request, response, person)
        return response

    return answer


def token_in(text: str) -> str:
    """Chat programs may take the punctuation after a link for a part of it."""
    return re.split("[^0-9a-f]", text.lower())[0]

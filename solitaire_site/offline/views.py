"""What a browser keeps so that it can play with no connection. See docs/offline.md."""

import json
import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import DECK
from solitaire_site.common import assets
from solitaire_site.groups.people import is_in_a_group
from solitaire_site.lessons.path import LESSONS
from solitaire_site.offline.pool import pooled_deals
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.grades import grade_in
from solitaire_site.play.knowledge import knowledge_of, option_registry
from solitaire_site.play.options import options_from
from solitaire_site.play.page import deal_page
from solitaire_site.play.state import GameState, Kind
from solitaire_site.play.update import TableUpdate

SPARE_DEALS = 10
_FOR_MEMBERS = re.compile(r"/(member|groups)\.")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with release, language and membership, so a browser keeps its pages anew."""
    is_member = is_in_a_group(request)
    site = {
        "release": assets.release(),
        "language": get_language(),
        "assets": [url for url in assets.asset_urls() if is_member or not _FOR_MEMBERS.search(url)],
        **{
            name: reverse(name)
            for name in ("today", "winnable", "offline", "account", "groups", "lessons")
        },
        "chooseLanguage": reverse("choose-language"),
        "registry": option_registry(),
        "pages": [
            *map(reverse, ("offline", "stats", "insights", "rules", "lessons")),
            *(lesson.url for lesson in LESSONS),
        ],
    }
    script = json.dumps(static("bundles/service-worker.js"))
    text = f"self.site = {json.dumps(site)};\nimportScripts({script});\n"
    return HttpResponse(text, content_type="text/javascript")


@require_safe
def offline_page(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/page.html", {"registry": json.dumps(option_registry())})


@require_safe
def empty_table(request: HttpRequest, kind: str) -> HttpResponse:
    """The page around a game that the browser already has. Its own cards are never played."""
    state = GameState.deal(DECK, options_from(request.GET), Kind(kind))
    # The script writes the real par in this one's place.
    return deal_page(request, state._replace(par=100 if kind == Kind.WINNABLE else None))


@require_safe
@never_cache
def spare_deals(request: HttpRequest) -> HttpResponse:
    """They are dealt to nobody, so they are open and never rank."""
    options, tables = options_from(request.GET), []
    for found in pooled_deals(request, options.variant, grade_in(request.GET), SPARE_DEALS):
        state = found.dealt(options)
        tables.append(render_fragment(TableUpdate(request, state, data=knowledge_of(state))))
    return JsonResponse({"tables": tables})

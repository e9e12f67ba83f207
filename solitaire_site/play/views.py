import secrets

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from game import MalformedDeal, Options, format_deal, parse_deal, shuffled
from solitaire_site.leaderboard import referee
from solitaire_site.play import plain_forms
from solitaire_site.play.batch import BadBatch, parse_batch, play_batch
from solitaire_site.play.choices import fresh_deal_url, options_query
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.page import deal_page, table_page, with_options
from solitaire_site.play.sealing import UnreadableGame, unseal
from solitaire_site.play.sitting import Kind, Sitting
from solitaire_site.play.turn import Turn
from solitaire_site.problems import is_htmx, problem


# No cookie gives a right to move: the sealed game does, and another site cannot read it.
@csrf_exempt
def move(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return HttpResponseRedirect("/solitaire/")
    form = request.POST
    try:
        sitting = unseal(form.get("game", ""))
        batch = parse_batch(form.get("actions") or plain_forms.action_of(form))
    except UnreadableGame as error:
        return problem(request, 400, "Unreadable game", str(error))
    except BadBatch as error:
        return problem(request, 400, "Unreadable actions", str(error))
    turn = Turn(request, sitting)
    play_batch(turn, batch)
    if sitting.player:
        referee.observe(turn, sitting)
    if is_htmx(request):
        return HttpResponse(render_fragment(turn))
    return table_page(turn, choosing=bool(form.get("choose")))


@require_safe
@with_options
def random_deal(request: HttpRequest, options: Options) -> HttpResponse:
    return deal_page(request, Sitting.deal(shuffled(secrets.randbelow), options, Kind.RANDOM))


@require_safe
@with_options
def linked_deal(request: HttpRequest, options: Options, cards: str) -> HttpResponse:
    try:
        deal = parse_deal(cards)
    except MalformedDeal as error:
        return problem(request, 404, "Unreadable deal", str(error))
    return deal_page(request, Sitting.deal(deal, options, Kind.LINK))


@require_safe
@with_options
def new_game(request: HttpRequest, options: Options) -> HttpResponse:
    """Turn the New game form into the address of its table."""
    kind = request.GET.get("deal", Kind.DAILY)
    if kind == Kind.DAILY:
        url = f"/solitaire/{options_query(options)}"
    elif kind == Kind.RANDOM:
        url = fresh_deal_url(kind, options)
    elif kind == Kind.WINNABLE:
        url = fresh_deal_url(kind, options, request.GET.get("grade", "")[:30])
    elif kind == Kind.LINK:
        # A whole link may be pasted as well as bare cards.
        cards = request.GET.get("cards", "").rpartition("/deal/")[2].partition("?")[0]
        try:
            url = f"/solitaire/deal/{format_deal(parse_deal(cards))}{options_query(options)}"
        except MalformedDeal as error:
            return problem(request, 400, "Unreadable deal", str(error))
    else:
        message = f"“{kind[:30]}” is not a kind of deal. Use daily, random, winnable or link."
        return problem(request, 400, "Unknown option", message)
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)

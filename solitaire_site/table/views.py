"""The one address that every tap, drag and key is posted to."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt

from solitaire_site.common.problems import is_htmx
from solitaire_site.play import plain_forms
from solitaire_site.play.fragment import render_fragment
from solitaire_site.play.page import table_page
from solitaire_site.play.sealed_game import posted_game
from solitaire_site.play.update import TableUpdate
from solitaire_site.table.batch import parse_batch, play_batch


# No cookie gives a right to move: the sealed game does, and another site cannot read it.
@csrf_exempt
def move(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("today")
    form = request.POST
    update = TableUpdate(request, posted_game(request))
    if question := plain_forms.question_before(form.get("action", ""), update.state):
        update.tell(question)
    else:
        play_batch(update, parse_batch(form.get("actions") or plain_forms.action_of(form)))
    if is_htmx(request):
        return HttpResponse(render_fragment(update))
    return table_page(update, choosing=bool(form.get("choose")))

"""Posting, editing, deleting and reporting. A refusal sends the form back as it was filled in."""

from datetime import timedelta
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from game.messages import Message, message
from solitaire_site.common import clock, limits
from solitaire_site.common.problems import Problem, is_htmx
from solitaire_site.common.rates import how_often, within_rate
from solitaire_site.common.words import spoken
from solitaire_site.community.feed_views import (
    feed_url,
    readable_post,
    show,
    signed_in,
    visible_post,
)
from solitaire_site.community.forms import PostForm, ReportForm, WordsForm
from solitaire_site.community.models import Post, Report
from solitaire_site.daily.dates import chosen_day, today_for
from solitaire_site.players.models import Player

# The same words again within this time are a retry, not a second post.
_RETRY = timedelta(minutes=2)
_asks_first = require_http_methods(["GET", "HEAD", "POST"])
_SIGNED_OUT = message("You are signed out. Sign in, in another tab, and send this again.")


class _Write(NamedTuple):
    rate: limits.Rate
    if_suspended: Message
    if_too_often: Message


_POST = _Write(
    limits.POST_RATE,
    message("Your account is suspended, so it cannot post."),
    message(
        "You can post %(how_often)s. Wait, and send this again.",
        how_often=how_often(limits.POST_RATE),
    ),
)
_EDIT = _Write(
    limits.EDIT_RATE,
    message("Your account is suspended, so it cannot edit."),
    message(
        "You can edit %(how_often)s. Wait, and send this again.",
        how_often=how_often(limits.EDIT_RATE),
    ),
)
_REPORT = _Write(
    limits.REPORT_RATE,
    message("Your account is suspended, so it cannot report."),
    message(
        "You can report %(how_often)s. Wait, and send this again.",
        how_often=how_often(limits.REPORT_RATE),
    ),
)


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    day = chosen_day(request.POST)
    form = PostForm(signed_in(request), request.POST)
    context: dict[str, Any] = {"day": day, "today": today_for(request), "form": form}
    if status := _refused(request, form, _POST):
        return _form(request, "post_form", context, status)
    post = _publish(request, day=day, parent=None, **form.cleaned_data)
    if not is_htmx(request):
        return HttpResponseRedirect(feed_url(day))
    fresh = PostForm(signed_in(request), initial={"topic": post.topic})
    return show(
        request, "parts.html#posted", context | {"form": fresh, "post": visible_post(post.pk)}
    )


@require_POST
def reply(request: HttpRequest, pk: int) -> HttpResponse:
    post = visible_post(pk)
    if post.parent_id:
        post = visible_post(post.parent_id)
    form = WordsForm(request.POST)
    if status := _refused(request, form, _POST):
        return _form(request, "reply_form", {"post": post, "form": form}, status)
    answer = _publish(request, day=post.day, parent=post, **form.cleaned_data)
    if not is_htmx(request):
        return HttpResponseRedirect(answer.get_absolute_url())
    context = {"post": visible_post(post.pk), "reply": visible_post(answer.pk), "form": WordsForm()}
    return show(request, "parts.html#replied", context)


@_asks_first
@never_cache
def edit(request: HttpRequest, pk: int) -> HttpResponse:
    post = visible_post(pk)
    if request.method != "POST":
        _check_author(request, post)
        form = WordsForm(initial={"text": post.text, "is_spoiler": post.is_spoiler})
        return _form(request, "edit_form", {"post": post, "form": form})
    if signed_in(request):
        _check_author(request, post)
    form = WordsForm(request.POST)
    if status := _refused(request, form, _EDIT):
        return _form(request, "edit_form", {"post": post, "form": form}, status)
    unchanged = Post.objects.filter(pk=pk, author=post.author).exclude(**form.cleaned_data)
    unchanged.update(**form.cleaned_data, edited=clock.now())
    return _done(request, visible_post(pk), message("Saved."))


@_asks_first
@never_cache
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    post = readable_post(request, pk)
    _check_author(request, post)
    if request.method != "POST":
        return _form(request, "delete_form", {"post": post})
    Post.objects.filter(pk=pk).erase()
    if is_htmx(request):
        parent = Post.objects.for_display().filter(pk=post.parent_id or 0).first()
        return show(request, "parts.html#deleted", {"parent": parent})
    messages.info(request, spoken(message("Your post is deleted.")))
    return HttpResponseRedirect(feed_url())


@_asks_first
@never_cache
def report(request: HttpRequest, pk: int) -> HttpResponse:
    post, player = visible_post(pk), signed_in(request)
    if player is None:
        raise Problem(403, message("Sign in first"), message("Sign in to report a post."))
    if post.author_id in (player.pk, None):
        raise Problem(
            403, message("Not allowed"), message("Only other players’ posts can be reported.")
        )
    if request.method != "POST":
        return _form(request, "report_form", {"post": post, "form": ReportForm()})
    form = ReportForm(request.POST)
    if status := _refused(request, form, _REPORT):
        return _form(request, "report_form", {"post": post, "form": form}, status)
    _file_report(request, post, form.cleaned_data["reason"])
    return _done(request, post, message("Reported. Thank you: the staff will look at it."))


def _check_author(request: HttpRequest, post: Post) -> None:
    if post.author_id is None or post.author_id != request.user.pk:
        raise Problem(
            403, message("Not allowed"), message("Only its author, signed in, can change a post.")
        )


def _refused(request: HttpRequest, form: forms.Form, write: _Write) -> int | None:
    """The status with which to refuse a write, whose cause is then among the form's errors."""
    player = signed_in(request)
    if player is None:
        status, cause = 403, _SIGNED_OUT
    elif player.is_suspended:
        status, cause = 403, write.if_suspended
    elif not form.is_valid():
        return 422
    elif not within_rate(write.rate, str(player.pk)):
        status, cause = 429, write.if_too_often
    else:
        return None
    form.add_error(None, spoken(cause))
    return status


def _hold(request: HttpRequest, post: Post | None) -> Player:
    """Keep the writer, and the post that is written about, until the transaction ends."""
    writer = Player.objects.locked(request.user.pk or 0)
    held = Post.objects.select_for_update()
    if writer is None or (post and not held.filter(pk=post.pk, author=post.author)):
        raise Problem(
            404, message("Deleted"), message("The post or the account was deleted a moment ago.")
        )
    return writer


@transaction.atomic
def _file_report(request: HttpRequest, post: Post, reason: str) -> None:
    """Unless this player's report of the same words is still waiting for the staff."""
    same = {"post": post, "reporter": _hold(request, post), "text": post.text, "is_handled": False}
    if not Report.objects.filter(**same).exists():
        Report.objects.create(**same, author=post.author, reason=reason, created=clock.now())


@transaction.atomic
def _publish(request: HttpRequest, **fields: Any) -> Post:
    author = _hold(request, fields["parent"])
    now = clock.now()
    twin = Post.objects.filter(author=author, **fields, created__gt=now - _RETRY, is_hidden=False)
    return twin.first() or Post.objects.create(author=author, **fields, created=now)


def _form(
    request: HttpRequest, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    if is_htmx(request):
        return show(request, f"forms.html#{name}", context, status)
    return show(
        request, "form_page.html", context | {"fragment": f"community/forms.html#{name}"}, status
    )


def _done(request: HttpRequest, post: Post, word: Message) -> HttpResponse:
    if is_htmx(request):
        return show(request, "post.html", {"post": post, "word": word, "is_focused": True})
    messages.info(request, spoken(word))
    return HttpResponseRedirect(post.get_absolute_url())

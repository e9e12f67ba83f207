"""The pages that anybody may read. They page by post number, so a deep page costs no more."""

from datetime import date
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.messages import in_context, message
from solitaire_site.common import limits
from solitaire_site.common.params import chosen, chosen_number, query_of
from solitaire_site.common.problems import Problem, is_htmx
from solitaire_site.community.forms import PostForm, WordsForm
from solitaire_site.community.models import Post, Posts, Topic
from solitaire_site.daily.dates import chosen_day, today_for
from solitaire_site.players.models import Player

PAGE_SIZE = 20
_UNDER_THE_TABLE = 3
_TABS = {
    "": in_context("topics of posts", "All"),
    Topic.TIP: in_context("topics of posts", "Tips"),
    Topic.RECORD: in_context("topics of posts", "Records"),
    Topic.QUESTION: in_context("topics of posts", "Questions"),
}
# In general, and on one deal.
_NONE_YET = {
    "": (message("No posts yet"), message("No posts on this deal yet")),
    Topic.TIP: (message("No tips yet"), message("No tips on this deal yet")),
    Topic.RECORD: (message("No records yet"), message("No records on this deal yet")),
    Topic.QUESTION: (message("No questions yet"), message("No questions on this deal yet")),
}


def signed_in(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def feed_url(day: date | None = None, topic: str = "", before: int | None = None) -> str:
    return reverse("community") + query_of(day=day, topic=topic, before=before)


def visible_post(pk: int) -> Post:
    post = Post.objects.visible().for_display().filter(pk=pk).first()
    if post is None:
        words = message("That post has been deleted or hidden, or never was.")
        raise Problem(404, message("No such post"), words)
    return post


def readable_post(request: HttpRequest, pk: int) -> Post:
    """A visible post, or a hidden one of the reader's own."""
    return _own_hidden(request).filter(pk=pk).first() or visible_post(pk)


def show(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    return render(request, f"community/{template}", context | {"limits": limits}, status=status)


@require_safe
@never_cache
def feed(request: HttpRequest) -> HttpResponse:
    day, topic = chosen_day(request.GET), chosen(request.GET, "topic", list(_TABS))
    posts = _about(day).filter(topic=topic) if topic else _about(day)
    if before := chosen_number(request.GET, "before"):
        posts = posts.filter(pk__lt=before)
    page, last = _page_of(posts)
    more = last and feed_url(day, topic, last)
    context: dict[str, Any] = {"posts": page, "more": more, "before": before}
    if is_htmx(request):
        return show(request, "parts.html#more_posts", context)
    context |= {
        "day": day,
        "topic": topic,
        "if_empty": message("No older posts") if before else _NONE_YET[topic][day is not None],
        "today": today_for(request),
        "hidden": _own_hidden(request)[:PAGE_SIZE],
        "tabs": [(label, feed_url(day, key), key == topic) for key, label in _TABS.items()],
        "form": PostForm(signed_in(request), initial={"topic": topic or Topic.TIP}),
    }
    return show(request, "feed.html", context)


@require_safe
@never_cache
def latest(request: HttpRequest) -> HttpResponse:
    """Under the table: the posts on its deal first, then the newest of the rest."""
    day = chosen_day(request.GET)
    posts = list(_about(day).exclude(author=None).for_display()[:_UNDER_THE_TABLE]) if day else []
    others = _about(None).exclude(author=None).exclude(pk__in=[post.pk for post in posts])
    posts += others.for_display()[: _UNDER_THE_TABLE - len(posts)]
    return show(request, "latest.html", {"posts": posts, "day": day, "url": feed_url(day)})


@require_safe
@never_cache
def thread(request: HttpRequest, pk: int) -> HttpResponse:
    post = readable_post(request, pk)
    if post.is_withheld:
        return show(request, "form_page.html", {"post": post, "fragment": "community/post.html"})
    if post.parent_id:
        return HttpResponseRedirect(reverse("post", args=[post.parent_id]) + f"?after={pk - 1}")
    after = chosen_number(request.GET, "after")
    shown = Q(is_hidden=False) | Q(author=request.user.pk or 0)
    replies = Post.objects.filter(shown, parent=post, pk__gt=after or 0)
    page, last = _page_of(replies.order_by("id"))
    context = {
        "post": post,
        "posts": page,
        "more": last and f"{post.get_absolute_url()}?after={last}",
        "after": after,
        "form": WordsForm(),
    }
    if not is_htmx(request):
        return show(request, "thread.html", context)
    return show(request, "parts.html#more_posts" if after else "parts.html#replies", context)


@require_safe
@never_cache
def one_post(request: HttpRequest, pk: int) -> HttpResponse:
    """What Cancel puts back."""
    return show(request, "post.html", {"post": readable_post(request, pk), "is_focused": True})


def _own_hidden(request: HttpRequest) -> Posts:
    player = signed_in(request)
    return Post.objects.hidden_of(player.pk).for_display() if player else Post.objects.none()


def _about(day: date | None) -> Posts:
    return Post.objects.feed().filter(day=day) if day else Post.objects.feed()


def _page_of(posts: Posts) -> tuple[list[Post], int | None]:
    """One page, and its last post's number if another page follows."""
    page = list(posts.for_display()[: PAGE_SIZE + 1])
    return page[:PAGE_SIZE], page[PAGE_SIZE - 1].pk if len(page) > PAGE_SIZE else None

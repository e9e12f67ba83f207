from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator

from solitaire_site.community.models import Post, Report
from solitaire_site.players.admin import set_suspended
from solitaire_site.players.models import Player


def _excerpt(text: str) -> str:
    # <bdi> keeps a post's direction marks from turning the text around it.
    return format_html("<bdi>{}</bdi>", Truncator(text).chars(200))


def _close(reports: QuerySet[Report]) -> int:
    """Words that their author has deleted are kept only until the staff have judged them."""
    reports.filter(post=None).update(text="")
    return reports.update(is_handled=True)


class Moderation(admin.ModelAdmin):  # type: ignore[type-arg]
    """The actions that posts and reports share."""

    show_full_result_count = False

    def posts_in(self, selected: QuerySet[Post] | QuerySet[Report]) -> QuerySet[Post]:
        column = "pk" if self.model is Post else "post"
        return Post.objects.filter(pk__in=list(selected.values_list(column, flat=True)))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_hide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("community.change_post")

    def has_suspend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["community.change_post", "players.change_player"])

    @admin.action(description="Hide the posts", permissions=["hide"])
    def hide(self, request: HttpRequest, selected: QuerySet[Post]) -> None:
        posts = self.posts_in(selected)
        if self.model is Report:
            _close(Report.objects.filter(pk__in=selected, post=None))
        _close(Report.objects.filter(post__in=posts))
        self.message_user(request, f"Hidden: {posts.update(is_hidden=True)}.")

    @admin.action(description="Hide the posts and suspend their authors", permissions=["suspend"])
    def hide_and_suspend(self, request: HttpRequest, selected: QuerySet[Post]) -> None:
        authors = Player.objects.filter(pk__in=selected.values("author"))
        self.message_user(request, f"Suspended: {set_suspended(authors, True)}.")
        self.hide(request, selected)


@admin.register(Post)
class PostAdmin(Moderation):
    list_display = ("id", "author", "excerpt", "created", "is_hidden")
    list_filter = ("is_hidden", "topic")
    list_select_related = ("author",)
    search_fields = ("text", "author__username")
    readonly_fields = ("author", "parent", "topic", "day", "text", "result", "created", "edited")
    actions = ("hide", "show", "hide_and_suspend")

    def excerpt(self, post: Post) -> str:
        return _excerpt(post.text)

    @admin.action(description="Show the posts again", permissions=["hide"])
    def show(self, request: HttpRequest, selected: QuerySet[Post]) -> None:
        self.message_user(request, f"Shown: {selected.update(is_hidden=False)}.")


@admin.register(Report)
class ReportAdmin(Moderation):
    list_display = (
        "id",
        "reason",
        "excerpt",
        "edited_to",
        "author",
        "reporter",
        "created",
        "is_handled",
    )
    list_filter = ("is_handled", "reason")
    list_select_related = ("post", "author", "reporter")
    ordering = ("is_handled", "-id")
    readonly_fields = ("post", "author", "text", "edited_to", "reporter", "reason", "created")
    actions = ("hide", "hide_and_suspend", "dismiss")

    def save_model(self, request: HttpRequest, obj: Report, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _close(Report.objects.filter(pk=obj.pk, is_handled=True))

    @admin.display(description="Reported words")
    def excerpt(self, report: Report) -> str:
        return _excerpt(report.text)

    @admin.display(description="Since edited to")
    def edited_to(self, report: Report) -> str:
        if report.post is None:
            return "(deleted)"
        return "" if report.post.text == report.text else _excerpt(report.post.text)

    @admin.action(description="Dismiss the reports", permissions=["change"])
    def dismiss(self, request: HttpRequest, selected: QuerySet[Report]) -> None:
        self.message_user(request, f"Dismissed: {_close(selected)}.")

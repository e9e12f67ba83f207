from __future__ import annotations

from typing import Any, ClassVar

from django.conf import settings
from django.db import models, transaction
from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from solitaire_site.common import clock
from solitaire_site.daily.dates import is_over_everywhere
from solitaire_site.leaderboard.models import Result

_IN_THE_FEED = Q(parent=None, is_hidden=False)
_HIDDEN = Q(is_hidden=True) | Q(parent__is_hidden=True)


class Topic(models.TextChoices):
    TIP = "tip", pgettext_lazy("topic of a post", "Tip")
    RECORD = "record", pgettext_lazy("topic of a post", "Record")
    QUESTION = "question", pgettext_lazy("topic of a post", "Question")


class Posts(models.QuerySet["Post"]):
    def feed(self) -> Posts:
        return self.filter(_IN_THE_FEED, _has_words()).order_by("-id")

    def visible(self) -> Posts:
        return self.filter(_has_words()).exclude(_HIDDEN)

    def hidden_of(self, author_id: int) -> Posts:
        """What only its author sees: a hidden post, and a reply to one."""
        return self.filter(_HIDDEN, author=author_id).order_by("-id")

    def for_display(self) -> Posts:
        replies = _shown_replies().values("parent")
        return (
            self.select_related("author", "result", "parent")
            .defer("result__log", "result__cards", "parent__text")
            .annotate(reply_count=Subquery(replies.annotate(count=Count("*")).values("count")))
        )

    @transaction.atomic
    def erase(self) -> None:
        """Delete posts. One that others have answered leaves a blank, so their replies remain."""
        threads = {parent or pk for pk, parent in self.values_list("pk", "parent")}
        reports = Report.objects.filter(post__in=self)
        reports.filter(is_handled=True).delete()
        reports.update(post=None)
        self.exclude(parent=None).delete()
        self.update(author=None, text="", result=None, is_spoiler=False, edited=None)
        Post.objects.filter(pk__in=threads, author=None, replies=None).delete()


def _shown_replies() -> Posts:
    return Post.objects.filter(parent=OuterRef("pk"), is_hidden=False)


def _has_words() -> Q:
    """A deleted post's blank is shown only for the sake of its replies."""
    return Q(author__isnull=False) | Q(Exists(_shown_replies()))


class Post(models.Model):
    """A tip, record or question, or a reply to one. Replies have no replies."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    parent = models.ForeignKey("self", models.CASCADE, "replies", null=True, db_index=False)
    topic = models.CharField(max_length=10, choices=Topic, blank=True)
    day = models.DateField(null=True, help_text="The daily deal that it is about.")
    text = models.TextField()
    is_spoiler = models.BooleanField("spoiler", default=False)
    result = models.ForeignKey(Result, models.SET_NULL, null=True)
    created = models.DateTimeField()
    edited = models.DateTimeField(null=True)
    is_hidden = models.BooleanField("hidden", default=False)

    objects: ClassVar[Posts] = Posts.as_manager()  # type: ignore[assignment]

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=_IN_THE_FEED, name="feed"),
            models.Index(fields=["topic", "id"], condition=_IN_THE_FEED, name="feed_by_topic"),
            models.Index(fields=["day", "id"], condition=_IN_THE_FEED, name="feed_by_day"),
            models.Index(
                fields=["day", "topic", "id"], condition=_IN_THE_FEED, name="feed_by_both"
            ),
            models.Index(
                fields=["parent", "id", "is_hidden"],
                condition=Q(parent__isnull=False),
                name="replies_in_order",
            ),
        ]

    def __str__(self) -> str:
        # Not the text: the admin's history would keep it after the post is gone.
        return f"Post {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("post", args=[self.pk])

    @property
    def is_withheld(self) -> bool:
        """From everybody but its author."""
        return self.is_hidden or bool(self.parent and self.parent.is_hidden)

    @property
    def is_folded(self) -> bool:
        """Marked as a spoiler, or advice on a daily deal that somebody may yet play for a rank."""
        is_advice = self.topic == Topic.TIP or self.parent_id is not None
        is_current = self.day is not None and not is_over_everywhere(self.day, clock.now())
        return self.is_spoiler or (is_advice and is_current)


class Report(models.Model):
    """It names the words and their author, because the post can be edited or deleted."""

    class Reason(models.TextChoices):
        SPAM = "spam", pgettext_lazy("reason for a report", "Spam")
        ABUSE = "abuse", pgettext_lazy("reason for a report", "Abuse")
        SPOILER = "spoiler", pgettext_lazy("reason for a report", "Open spoiler")
        OTHER = "other", pgettext_lazy("reason for a report", "Other")

    post = models.ForeignKey(Post, models.SET_NULL, related_name="reports", null=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", null=True)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    reason = models.CharField(max_length=10, choices=Reason)
    text = models.TextField("reported words", db_default="")
    created = models.DateTimeField()
    is_handled = models.BooleanField("handled", default=False)

    def __str__(self) -> str:
        return f"Report {self.pk}"


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def _erase_their_posts(instance: models.Model, **_: Any) -> None:
    Post.objects.filter(author=instance.pk).erase()

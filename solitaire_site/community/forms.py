import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.messages import message, plural
from solitaire_site.common import limits
from solitaire_site.common.words import spoken
from solitaire_site.community.models import Report, Topic
from solitaire_site.leaderboard.models import Result
from solitaire_site.players.models import Player
from solitaire_site.players.names import code_point, is_blank

_WINS_OFFERED = 10
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _fault_in(text: str) -> str:
    if len(text) > limits.POST_CHARACTERS:
        return plural(
            "A post holds %(count)s character, and this has %(length)s.",
            "A post holds %(count)s characters, and this has %(length)s.",
            limits.POST_CHARACTERS,
            length=len(text),
        )
    if text.count("\n") >= limits.POST_LINES:
        return plural(
            "A post holds at most %(count)s line.",
            "A post holds at most %(count)s lines.",
            limits.POST_LINES,
        )
    if found := _UNPRINTABLE.search(text):
        # Translators: `code` is a character's code, such as U+202E.
        return message("A post cannot hold the sign %(code)s.", code=code_point(found[0]))
    return message("Write something first.") if all(map(is_blank, text)) else ""


class WordsForm(forms.Form):
    """A reply, or an edit."""

    text = forms.CharField(error_messages={"required": _("Write something first.")})
    is_spoiler = forms.BooleanField(required=False)

    def clean_text(self) -> str:
        text = re.sub("\r\n?|[\u2028\u2029]", "\n", self.cleaned_data["text"])
        if fault := _fault_in(text):
            raise forms.ValidationError(spoken(fault))
        return text

    @property
    def typed(self) -> str:
        """What to put back in the box."""
        return _UNPRINTABLE.sub("\ufffd", re.sub("\r\n?", "\n", self["text"].value() or ""))


class PostForm(WordsForm):
    topic = forms.ChoiceField(
        choices=Topic.choices,
        initial=Topic.TIP,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), _("Choose tip, record or question.")
        ),
    )
    result = forms.ModelChoiceField(
        Result.objects.none(),
        required=False,
        error_messages={"invalid_choice": _("Only a ranked win of your own can be attached.")},
    )

    def __init__(self, author: Player | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        wins = author.results.filter(won=True, unranked="") if author else Result.objects.none()
        self.fields["result"].queryset = wins  # type: ignore[attr-defined]
        self.latest_wins = wins.defer("log", "cards").order_by("-id")[:_WINS_OFFERED]

    def clean_result(self) -> Result | None:
        # The box is hidden, not emptied, when another topic is chosen.
        is_record = self.cleaned_data.get("topic") == Topic.RECORD
        return self.cleaned_data["result"] if is_record else None


class ReportForm(forms.Form):
    reason = forms.ChoiceField(
        choices=Report.Reason.choices,
        error_messages=dict.fromkeys(("required", "invalid_choice"), _("Choose a reason.")),
    )

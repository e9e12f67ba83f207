import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.messages import message, plural
from game.variants import DRAWS
from solitaire_site.common import limits
from solitaire_site.common.words import spoken
from solitaire_site.players.names import code_point, is_blank, is_reserved, tidy_name, validate_name

# Those that would turn the text around a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_NAME_NEEDED = _("Give the group a name.")


class _NameField(forms.CharField):
    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "off", "dir": "auto", "maxlength": limits.NAME_CHARACTERS}

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


def _validate_group_name(name: str) -> None:
    """Unlike a nickname it may hold any sign that shows, since nobody can pass for a group."""
    if len(name) > limits.NAME_CHARACTERS:
        fault = plural(
            "A name has at most %(count)s character.",
            "A name has at most %(count)s characters.",
            limits.NAME_CHARACTERS,
        )
        raise forms.ValidationError(spoken(fault))
    for sign in name:
        is_control = unicodedata.category(sign) in ("Cc", "Cs")
        if is_control or unicodedata.bidirectional(sign) in _DIRECTION_CONTROLS:
            fault = message("A name cannot hold the sign %(code)s.", code=code_point(sign))
            raise forms.ValidationError(spoken(fault))
    if all(map(is_blank, name)):
        raise forms.ValidationError(_NAME_NEEDED)


def _validate_nickname(name: str) -> None:
    validate_name(name)
    if is_reserved(name):
        raise forms.ValidationError(_("That nickname is reserved. Choose another."))


class GroupNameForm(forms.Form):
    name = _NameField(
        label=_("Name of the group"),
        validators=[_validate_group_name],
        error_messages={"required": _NAME_NEEDED},
    )


class NicknameForm(forms.Form):
    nickname = _NameField(
        label=_("Your nickname"),
        validators=[_validate_nickname],
        error_messages={"required": _("Type a nickname, so that the others know you.")},
    )


class NewGroupForm(GroupNameForm, NicknameForm):
    draw = forms.TypedChoiceField(
        choices=[(draw, draw) for draw in DRAWS],
        coerce=int,
        error_messages=dict.fromkeys(("required", "invalid_choice"), _("Choose draw 1 or draw 3.")),
    )

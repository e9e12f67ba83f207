from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import (
    ChangePasswordForm,
    LoginForm,
    ResetPasswordForm,
    ResetPasswordKeyForm,
    SignupForm,
)
from django import forms
from django.core import mail
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from game.messages import plural
from solitaire_site.common import limits
from solitaire_site.common.rates import within_rate
from solitaire_site.common.words import spoken
from solitaire_site.players.models import Player


class SignInForm(LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or email")
        self.fields["login"].widget.attrs |= {"autocomplete": "username", "dir": "auto"}
        self.fields["password"].help_text = ""

    def clean_login(self) -> str:
        """The name as it is stored: a database folds the case of few scripts by itself."""
        typed: str = super().clean_login()
        return Player.objects.named(typed).values_list("username", flat=True).first() or typed


class SignUpForm(SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name, again = self.fields["username"], self.fields["password2"]
        # Translators: the player's public name.
        name.label, again.label = _("Name"), _("Password again")
        name.widget.attrs["dir"] = "auto"
        name.help_text = spoken(
            plural(
                "Shown to others. Up to %(count)s character, any script.",
                "Shown to others. Up to %(count)s characters, any script.",
                limits.NAME_CHARACTERS,
            )
        )
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["email"].label = _("Email (optional)")  # in each catalogue's own terms
        self.fields["email"].help_text = _(
            "Never shown. Without it, a lost password cannot be reset."
        )

    @transaction.atomic
    def try_save(self, request: HttpRequest) -> Any:
        """The account and its address are made together, or not at all."""
        return super().try_save(request)


class ResetForm(ResetPasswordForm):
    def save(self, request: HttpRequest, **kwargs: Any) -> Any:
        if not self.users:
            # Or a failure to send would tell which addresses have an account.
            try:
                with mail.get_connection():
                    pass
            except OSError as error:
                get_adapter().report_mail_failure(error)
        return super().save(request, **kwargs)


class NewPasswordLabels(forms.Form):
    """allauth's English has a capital in each word."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].label = _("New password")
        self.fields["password2"].label = _("New password (again)")
        if "oldpassword" in self.fields:
            self.fields["oldpassword"].label = _("Current password")


class ChangeForm(NewPasswordLabels, ChangePasswordForm):
    pass


class ResetKeyForm(NewPasswordLabels, ResetPasswordKeyForm):
    pass


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, player: Player, data: QueryDict | None) -> None:
        super().__init__(data)
        self.player = player

    def clean_password(self) -> None:
        # Counted against the password, so a reset ends the wait.
        if not within_rate(limits.WRONG_PASSWORD_RATE, self.player.password):
            raise get_adapter().validation_error("too_many_login_attempts")
        if not self.player.check_password(self.cleaned_data["password"]):
            raise get_adapter().validation_error("incorrect_password")

from typing import Any

from allauth.account.forms import LoginForm, SignupForm

from solitaire_site import limits
from solitaire_site.players.models import Player


class SignInForm(LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name or email"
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
        name.label, again.label = "Name", "Password again"
        name.widget.attrs["dir"] = "auto"
        name.help_text = f"Shown to others. Up to {limits.NAME_CHARACTERS} characters, any script."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        self.fields["email"].help_text = "Never shown. Without it, a lost password cannot be reset."

"""allauth's pages for signing up and for a lost password, where they must answer otherwise."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from allauth.account.views import PasswordResetView, SignupView
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest

from solitaire_site.common import clock
from solitaire_site.players.forms import ResetForm, SignUpForm
from solitaire_site.players.models import NAME_TAKEN, Player, name_taken

_SECOND_CLICK = timedelta(minutes=1)
# The form's box, and the cookie that tells the next page's script that it was ticked.
_BRINGS_GAMES = "brings-games"


class SignUp(SignupView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        response = super().post(request, *args, **kwargs)
        if isinstance(request.user, Player) and _BRINGS_GAMES in request.POST:
            response.set_cookie(
                _BRINGS_GAMES,
                request.user.browser_key,
                max_age=timedelta(days=1),
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return response

    def form_valid(self, form: SignUpForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Taken between the check and the save.
            form.add_error("username", name_taken())
            return self.form_invalid(form)

    def form_invalid(self, form: SignUpForm) -> Any:
        return self._sign_in_again(form) or super().form_invalid(form)

    def _sign_in_again(self, form: SignUpForm) -> Any:
        """A double click makes the account with a request whose answer the browser drops."""
        if not form.has_error("username", NAME_TAKEN):
            return None
        just_made = Player.objects.named(form["username"].value())
        made = just_made.filter(joined__gt=clock.now() - _SECOND_CLICK).first()
        password = form.cleaned_data.get("password1")
        if made is None or not password:
            return None
        # This counts as a guess at the password, and is throttled like one.
        with suppress(ValidationError):
            if get_adapter().authenticate(self.request, username=made.username, password=password):
                url = self.get_success_url()
                return perform_login(self.request, made, redirect_url=url, signup=True)
        return None


class ResetPassword(PasswordResetView):
    def form_valid(self, form: ResetForm) -> Any:
        response = super().form_valid(form)
        return self.form_invalid(form) if hasattr(self.request, "mail_failed") else response

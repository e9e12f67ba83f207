"""Where this site differs from allauth's defaults."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from solitaire_site.common import limits
from solitaire_site.common.rates import visitor_address, within_rate
from solitaire_site.players.models import Player, name_taken
from solitaire_site.players.names import is_reserved, name_key, tidy_name, validate_name
from solitaire_site.settings.mail import is_sendable

logger = logging.getLogger(__name__)

# The header already shows these, and a table has no place for them.
_UNSAID = {"account/messages/logged_in.txt", "account/messages/logged_out.txt"}
_MAIL_SENT = "account/messages/email_confirmation_sent.txt"
_SECOND_CLICK_SECONDS = 60
# One of Django's own sentences ends in a field's English name, and the other lacks some languages.
_PASSWORD_FAULTS = {
    "password_too_similar": _("The password is too similar to your name or email address."),
    "password_too_short": _("This password is too short. Use at least 8 characters."),
}


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
        "email_password_mismatch": _("That email address and password do not match."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in a few minutes."),
        "incorrect_password": _("That is not your password."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = tidy_name(username)
        validate_name(name)
        if is_reserved(name) or (not shallow and Player.objects.named(name).exists()):
            raise name_taken()
        return name

    def clean_email(self, email: str) -> str:
        if email and not is_sendable(email):
            raise ValidationError(_("Mail cannot be sent to that address. Check its spelling."))
        return email

    def clean_password(self, password: str, user: Player | None = None) -> str:
        try:
            super().clean_password(password, user)
        except ValidationError as refusal:
            faults = [_PASSWORD_FAULTS.get(str(each.code), each) for each in refusal.error_list]
            raise ValidationError(faults) from None
        return password

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Wrong guesses count against one password, so a reset ends the wait.

        allauth's own key holds the Host header, which a visitor can spell in many ways.
        """
        typed = (credentials.get("email") or credentials.get("username") or "").lower()
        same = Player.objects.filter(email=typed) if "@" in typed else Player.objects.named(typed)
        password = same.order_by("pk").values_list("password", flat=True).first()
        login = typed if "@" in typed else name_key(typed)
        return salted_hmac("throttle", f"{login} {password}", algorithm="sha256").hexdigest()

    def get_client_ip(self, request: HttpRequest) -> str:
        # allauth only counts by it. Keyed, so that the cache holds no visitor's address.
        return salted_hmac("throttle", visitor_address(request), algorithm="sha256").hexdigest()

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_verification_redirect_url(self, email_address: Any) -> str:
        return reverse("account")

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        is_untrue = message_template == _MAIL_SENT and hasattr(request, "mail_failed")
        if message_template not in _UNSAID and not is_untrue:
            super().add_message(request, level, message_template, *args, **kwargs)

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        """Only the mail tells whether other accounts have the address. The page is the same."""
        address = emailconfirmation.email_address
        welcomed = f"welcomed:{address.user.browser_key}"
        if signup and cache.get(welcomed):
            return
        if not within_rate(limits.CONFIRMATION_RATE, address.email):
            self._admit_no_mail(_("Too much mail has gone to that address. Try again later."))
            return
        others = EmailAddress.objects.filter(email=address.email).exclude(user=address.user)
        context = {"reset_url": request.build_absolute_uri(reverse("account_reset_password"))}
        if owner := others.filter(verified=True).first():
            context["username"] = owner.user.username
            self.send_mail("account/email/address_in_use", address.email, context)
        else:
            context["activate_url"] = self.get_email_confirmation_url(request, emailconfirmation)
            self.send_mail(
                "account/email/email_confirmation",
                address.email,
                context | {"has_another_account": others.exists()},
            )
        if signup and not hasattr(request, "mail_failed"):
            cache.set(welcomed, True, _SECOND_CLICK_SECONDS)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except (OSError, ValueError) as error:
            self.report_mail_failure(error)

    def report_mail_failure(self, error: Exception) -> None:
        logger.error("Mail could not be sent: %s", error)
        self._admit_no_mail(_("The site could not send mail just now. Try again later."))

    def _admit_no_mail(self, cause: Any) -> None:
        self.request.mail_failed = True
        messages.error(self.request, cause)

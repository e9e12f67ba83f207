"""Settings for optional accounts. docs/accounts.md explains them."""

from django.urls import reverse_lazy

from solitaire_site.common.limits import SIGN_UP_RATE, WRONG_PASSWORD_RATE
from solitaire_site.settings import environment
from solitaire_site.settings.mail import sender, smtp_settings

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = reverse_lazy("account_login")
LOGIN_REDIRECT_URL = reverse_lazy("today")

SESSION_ENGINE = "solitaire_site.players.sessions"
SESSION_COOKIE_AGE = 180 * 24 * 3600
# The default falls back to a session, which would be a row about a guest.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

ACCOUNT_ADAPTER = "solitaire_site.players.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "solitaire_site.players.forms.SignInForm",
    "signup": "solitaire_site.players.forms.SignUpForm",
    "reset_password": "solitaire_site.players.forms.ResetForm",
    "reset_password_from_key": "solitaire_site.players.forms.ResetKeyForm",
    "change_password": "solitaire_site.players.forms.ChangeForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGOUT_REDIRECT_URL = reverse_lazy("today")
ACCOUNT_SIGNUP_REDIRECT_URL = reverse_lazy("account")
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_RATE_LIMITS = {
    "login_failed": f"10/m/ip,{WRONG_PASSWORD_RATE.times}/{WRONG_PASSWORD_RATE.seconds}s/key",
    "confirm_email": None,  # allauth would drop the mail without a word; the adapter counts instead
    "signup": f"{SIGN_UP_RATE.times}/{SIGN_UP_RATE.seconds}s/ip",
}

DEFAULT_FROM_EMAIL = sender(
    environment.text("SOLITAIRE_MAIL_FROM", "Solitaire <solitaire@localhost>")
)
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_TIMEOUT = 10
if _smtp_url := environment.text("SOLITAIRE_SMTP_URL"):
    EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    (
        EMAIL_HOST,
        EMAIL_PORT,
        EMAIL_HOST_USER,
        EMAIL_HOST_PASSWORD,
        EMAIL_USE_TLS,
        EMAIL_USE_SSL,
    ) = smtp_settings(_smtp_url)

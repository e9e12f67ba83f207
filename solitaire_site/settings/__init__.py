"""Django's settings. docs/deploy.md lists the environment variables that change them."""

from pathlib import Path

from csp.constants import NONE, SELF

from solitaire_site.common import limits
from solitaire_site.settings import backends, data_folder, environment, languages, network
from solitaire_site.settings.accounts import *  # noqa: F403

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = data_folder.open_data_folder()

DEBUG = environment.flag("SOLITAIRE_DEBUG")
SECRET_KEY, *SECRET_KEY_FALLBACKS = data_folder.secret_keys(DATA_DIR)
DATABASES = {"default": backends.database(environment.text("DATABASE_URL"), DATA_DIR)}
CACHES = {"default": backends.cache(environment.text("CACHE_URL"), DATA_DIR)}

_HTTPS = environment.flag("SOLITAIRE_HTTPS")
ALLOWED_HOSTS = network.hosts()
TRUSTED_PROXIES = network.proxies(_HTTPS)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _HTTPS
CSRF_FAILURE_VIEW = "solitaire_site.hosting.errors.csrf_failure"

ROOT_URLCONF = "solitaire_site.urls"
WSGI_APPLICATION = "solitaire_site.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LOCALE_PATHS = [_PACKAGE / "locale"]
FORMAT_MODULE_PATH = "solitaire_site.locale"
LANGUAGE_CODE = "en"
LANGUAGES = languages.languages_in(LOCALE_PATHS[0])
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600  # the most that browsers allow
TIME_ZONE = "UTC"
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.REQUEST_BYTES

INSTALLED_APPS = [
    "solitaire_site.common",
    "solitaire_site.play",
    "solitaire_site.daily",
    "solitaire_site.archive",
    "solitaire_site.guide",
    "solitaire_site.players",
    "solitaire_site.sharing",
    "solitaire_site.leaderboard",
    "solitaire_site.coach",
    "solitaire_site.community",
    "solitaire_site.groups",
    "solitaire_site.puzzles",
    "solitaire_site.lessons",
    "solitaire_site.insights",
    "solitaire_site.profile",
    "solitaire_site.table",
    "solitaire_site.offline",
    "solitaire_site.solving",
    "solitaire_site.hosting",
    "allauth",
    "allauth.account",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "template_partials",
]

MIDDLEWARE = [
    "solitaire_site.hosting.health.answer_health_checks",
    "solitaire_site.hosting.proxies.believe_proxies",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "solitaire_site.offline.signature.sign_answers",
    "solitaire_site.hosting.compression.Compression",
    "solitaire_site.hosting.content_policy.send_content_policy",
    "solitaire_site.languages.choice.VisitorsLanguage",
    "solitaire_site.hosting.time_zone.use_visitors_zone",
    "solitaire_site.hosting.errors.Refusals",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "solitaire_site.common.templatetags.words",
                "solitaire_site.common.templatetags.fixed_words",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
USE_BUNDLES = KEEP_OFFLINE = not DEBUG
STATIC_ROOT = DATA_DIR / "static"
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {"staticfiles": {"BACKEND": "solitaire_site.hosting.static_files.HashedFiles"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "solitaire_site.hosting.logs.DiscreetFormatter"}},
    "filters": {"worth_logging": {"()": "solitaire_site.hosting.logs.WorthLogging"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "solitaire_site": {"level": "INFO"},
        # A visitor's mistake (4xx) is not logged, so that nothing is kept about guests.
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["worth_logging"]},
        "django.security": {"level": "CRITICAL"},
    },
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

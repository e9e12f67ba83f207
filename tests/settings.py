"""The site's settings, kept away from the user's data folder, keys and cache.

DATABASE_URL is honoured: Django makes a test database of its own on that server.
"""

import atexit
import os
import shutil
import tempfile

for _name in list(os.environ):
    if _name.startswith("SOLITAIRE_") or _name == "CACHE_URL":
        del os.environ[_name]
_data_dir = tempfile.mkdtemp(prefix="solitaire-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
os.environ["SOLITAIRE_DATA_DIR"] = _data_dir
# Playwright keeps an event loop running in the thread of the tests.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from solitaire_site.settings import *  # noqa: E402, F403
from solitaire_site.settings import DATABASES  # noqa: E402

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
STATIC_ROOT = None  # type: ignore[assignment]
# CI has checked that the bundles are fresh, and they load quicker. Elsewhere edits count at once.
USE_BUNDLES = bool(os.environ.get("CI"))
KEEP_OFFLINE = False  # tests/servers/ does
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because the live server's threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data_dir}/tests.sqlite3"}

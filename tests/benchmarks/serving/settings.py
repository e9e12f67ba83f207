"""The site as it is served, with an empty view as the baseline."""

from solitaire_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.serving.urls"

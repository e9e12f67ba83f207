import os
import shutil

import pytest

from tests.hosted import Site
from tests.services import find_program


def require(*programs):
    if missing := [name for name in programs if not find_program(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Not installed: {missing}")


@pytest.fixture(scope="session")
def first_server(tmp_path_factory):
    """`serve` on a data folder that did not exist."""
    with Site(tmp_path_factory.mktemp("first") / "new folder").serve(workers=2) as server:
        yield server


@pytest.fixture(scope="session")
def site_in(first_server):
    """Another site, which need not wait for its static files."""

    def make(folder, **variables):
        shutil.copytree(first_server.site.folder / "static", folder / "static")
        shutil.copy(first_server.site.folder / "static.stamp", folder)
        return Site(folder, **variables)

    return make

import pytest

import solver


@pytest.fixture(scope="session", autouse=True)
def _compiled():
    solver.warm_up()

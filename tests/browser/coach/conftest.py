from tests.solver.conftest import _compiled  # noqa: F401

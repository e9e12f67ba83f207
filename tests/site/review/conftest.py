from tests.solver.coach.stand_in import stand_in  # noqa: F401
from tests.solver.conftest import _compiled  # noqa: F401

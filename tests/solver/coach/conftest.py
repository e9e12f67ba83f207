from tests.solver.coach.stand_in import stand_in  # noqa: F401

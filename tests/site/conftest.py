import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what is worth running a second time, on PostgreSQL. The coach only reads dailies."""
    for item in items:
        uses_database = item.get_closest_marker("django_db") or (
            {"db", "transactional_db", "admin_client"} & set(item.fixturenames)
        )
        is_the_coachs = item.path.parent.name == "coach"
        if uses_database and "live_server" not in item.fixturenames and not is_the_coachs:
            item.add_marker(pytest.mark.database)

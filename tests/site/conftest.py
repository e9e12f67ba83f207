import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what is worth running a second time, on PostgreSQL."""
    for item in items:
        uses_database = item.get_closest_marker("django_db") or (
            {"db", "transactional_db", "admin_client"} & set(item.fixturenames)
        )
        if uses_database and "live_server" not in item.fixturenames:
            item.add_marker(pytest.mark.database)

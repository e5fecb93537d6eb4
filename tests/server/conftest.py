import pytest

from tests.server.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    running = Postgres()
    yield running
    running.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path) -> str:
    """What follows `--db`, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "mes parties é" / "tables 100%.db")
    return request.getfixturevalue("postgres").new_database()

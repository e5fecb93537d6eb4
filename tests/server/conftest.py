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


@pytest.fixture
def sabotage(tmp_path):
    """`sabotage(code)` is an environment in which every Python process runs `code` first."""

    def environment(code: str) -> dict[str, str]:
        (tmp_path / "sitecustomize.py").write_text(code, encoding="utf-8")
        return {"PYTHONPATH": str(tmp_path)}

    return environment

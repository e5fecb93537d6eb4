import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    """Commands run where a user's would: in a folder of their own, beside their bots."""
    shutil.copy(Path(__file__).with_name("my_bots.py"), tmp_path)
    monkeypatch.chdir(tmp_path)

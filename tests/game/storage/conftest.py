import sys

import pytest

from game.storage.store import Store
from tests.game.storage.evenings import Clock


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    # These signs mean something in SQLite's addresses. Windows allows no question mark in a name.
    signs = "#1 %20" if sys.platform == "win32" else "#1 ?%20"
    folder = tmp_path / f"Łucja Nguyễn {signs}"
    monkeypatch.setenv("KITCHEN_TABLE_HOME", str(folder))
    return folder


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def launch(clock):
    """Opens a store, having closed the last one for that folder."""
    stores = {}

    def launch(folder=None):
        if folder in stores:
            stores.pop(folder).close()
        stores[folder] = Store(folder, clock)
        return stores[folder]

    def close_all():
        while stores:
            stores.popitem()[1].close()

    launch.close_all = close_all
    yield launch
    close_all()


@pytest.fixture
def store(launch):
    return launch()

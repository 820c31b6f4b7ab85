import pytest

from game.storage.store import Store
from tests.game.storage.evenings import Clock


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Łucja Nguyễn #1 ?%20"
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

    yield launch
    for store in stores.values():
        store.close()


@pytest.fixture
def store(launch):
    return launch()

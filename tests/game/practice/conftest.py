from contextlib import closing

import pytest

from game.storage.store import Store
from tests.game.storage.evenings import Clock


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "here", Clock())) as store:
        yield store


@pytest.fixture
def other_laptop(store, tmp_path):
    """Gives another store, each time with a fresh backup of the first restored into it."""

    def restored():
        store.back_up(tmp_path / "backup")
        other.restore(tmp_path / "backup")
        return other

    with closing(Store(tmp_path / "there", Clock())) as other:
        yield restored

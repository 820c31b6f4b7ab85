import os
import random
from functools import cache

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from game.words import spelling
from tests.ui.support.family import Family, fixed_luck
from ui.widgets.controls import screen_reader

_dictionaries_kept_open = cache(spelling._open_dictionaries)


@pytest.fixture(autouse=True, scope="session")
def _pings_have_luck_of_their_own():
    """They would draw on `random` from other threads, and upset whatever had seeded it."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("asyncio", "sync"):
            patch.setattr(f"websockets.{kind}.connection.random", random.Random())
        yield


@pytest.fixture
def family(qapp, monkeypatch):
    # Each game of Lucky Box closes the dictionaries, and the Polish one is slow to open.
    monkeypatch.setattr(spelling, "_open_dictionaries", _dictionaries_kept_open)
    random.seed(1)
    with fixed_luck(1):
        family = Family()
        yield family
        family.go_away()


@pytest.fixture
def said(monkeypatch):
    """The lines that are handed over for a screen reader."""
    lines, add = [], screen_reader.Announcer.add

    def tap(announcer, text):
        lines.append(text)
        add(announcer, text)

    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    monkeypatch.setattr(screen_reader.Announcer, "add", tap)
    return lines

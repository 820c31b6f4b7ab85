import os
import random

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from tests.ui.family import Family


@pytest.fixture
def family(qapp, monkeypatch):
    # The same deals on every run, so that a failure can be repeated.
    luck = random.Random(1)
    monkeypatch.setattr("secrets.token_bytes", lambda count=32: luck.randbytes(count))
    random.seed(1)
    family = Family()
    yield family
    family.go_away()

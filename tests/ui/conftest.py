import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from tests.ui.family import Family


@pytest.fixture
def family(qapp):
    family = Family()
    yield family
    family.go_away()

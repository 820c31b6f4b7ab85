import os
import random

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from tests.ui.family import Family, fixed_luck


@pytest.fixture
def family(qapp):
    random.seed(1)
    with fixed_luck(1):
        family = Family()
        yield family
        family.go_away()

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QApplication

from tests.systems import TEMPORARY
from ui.startup import single_instance
from ui.startup.single_instance import SingleInstance


@pytest.fixture
def first(qapp, tmp_path, monkeypatch):
    for name in TEMPORARY:
        monkeypatch.setenv(name, str(tmp_path))
    first = SingleInstance(tmp_path)
    assert not first.hand_over(None)
    yield first
    first.release()


def a_second_launch_hands_over(home):
    """From another thread, as on Windows a write to the pipe waits until the first has read it."""
    with ThreadPoolExecutor(1) as pool:
        handed = pool.submit(lambda: SingleInstance(home).hand_over(None))
        while not handed.done():
            QApplication.processEvents()
            time.sleep(0.005)
    return handed.result()


def age(lock, seconds):
    os.utime(lock, (time.time() - seconds,) * 2)


@pytest.mark.parametrize("left", [b"", bytes(40), b"1\nkitchen-table\nanother-laptop\n"])
def test_a_lock_that_nobody_holds_is_taken_at_once(first, tmp_path, monkeypatch, left):
    [lock] = tmp_path.glob("*.lock")
    first.release()
    lock.write_bytes(left)
    age(lock, 2)
    monkeypatch.setattr(single_instance, "_PATIENCE_SECONDS", 0)
    assert not first.hand_over(None)
    first.listen()
    assert a_second_launch_hands_over(tmp_path)


def test_a_lock_that_is_held_never_goes_stale(first, tmp_path):
    [lock] = tmp_path.glob("*.lock")
    age(lock, 99_999)
    first.listen()
    assert a_second_launch_hands_over(tmp_path)

import os
import subprocess
import sys
import time
from pathlib import Path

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


def a_second_launch_hands_over(home, prepare=""):
    """In another process, as on Windows a write to the pipe waits until the first has read it."""
    program = f"""import pathlib, sys
from ui.startup import single_instance
home = pathlib.Path(sys.argv[1])
{prepare}
sys.exit(not single_instance.SingleInstance(home).hand_over(None))"""
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", program, home], cwd=root) as second:
        while second.poll() is None:
            QApplication.processEvents()
            time.sleep(0.005)
    return second.returncode == 0


def age(lock, seconds):
    os.utime(lock, (time.time() - seconds,) * 2)


@pytest.mark.parametrize("left", [b"", bytes(40), b"1\nkitchen-table\nanother-laptop\n"])
@pytest.mark.slow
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

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

ROOT = Path(__file__).parents[2]
OPENING = """
import sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from ui.sound import Sound, Speaker

app = QApplication([])
speaker = Speaker(app)

def wait_until(done):
    while not done():
        app.processEvents()
        QTest.qWait(10)
"""


@pytest.fixture(autouse=True)
def server_socket(tmp_path_factory, monkeypatch):
    """Where Qt looks for a sound server, so that no test is heard in the room."""
    folder = tmp_path_factory.mktemp("audio")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder / 'server'}")
    monkeypatch.setenv("PIPEWIRE_REMOTE", str(folder / "pipewire"))
    return folder / "server"


@pytest.fixture
def program():
    """Runs lines in a new program, as Qt looks for a sound system only once, and wants it quiet."""

    def run(lines, folder=ROOT, stderr=""):
        command = [sys.executable, "-c", OPENING + dedent(lines)]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
        assert (done.returncode, done.stderr) == (0, stderr)
        return done.stdout.strip()

    return run

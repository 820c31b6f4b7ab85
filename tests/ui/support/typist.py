"""Real key presses, sent by xdotool while the window goes on running."""

import subprocess
import time

from PySide6.QtWidgets import QApplication


def idle(seconds=0.4):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.005)


def xdotool(*arguments):
    idle()
    with subprocess.Popen(["xdotool", *arguments]) as typing:
        while typing.poll() is None:
            idle(0.01)
    idle()


def typed(text):
    xdotool("type", "--delay", "40", text)

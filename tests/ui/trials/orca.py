"""Plays a turn of each game by real key presses, and checks what Orca says.

    python -m tests.ui.trials.orca [--orca PROGRAM] [NAME…]

It needs Debian's orca, at-spi2-core, xvfb, openbox, xdotool and dbus, so pytest doesn't run it.
It has a screen and a bus of its own, and makes no sound. Orca won't start beside another Orca.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from tests.ui.support.family import Family, fixed_luck
from tests.ui.support.typist import idle, xdotool
from tests.ui.trials.orca_turns import TURNS

PATIENCE = 30
# Orca's own log is buffered, and so full that writing it slows Orca down.
CUSTOMISATIONS = """
import os
import orca.debug, orca.settings

class Speech:
    name = ""

    def writelines(self, parts):
        self.write("".join(parts))

    def write(self, text):
        if "SPEECH OUTPUT" in text:
            with open(os.environ["HOME"] + "/speech", "a", encoding="utf-8") as log:
                log.write(text.replace("\\n", " ") + "\\n")

    def close(self):
        pass

orca.debug.debugFile = Speech()
orca.settings.enableKeyEcho = False
"""


class NotAsExpected(Exception):
    pass


def wait_for(condition, what):
    end = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > end:
            raise NotAsExpected(f"waited in vain for {what}")
        idle(0.05)


class Listener:
    """Somebody with a keyboard and Orca."""

    def __init__(self, log):
        self._log, self._start, self._step = log, 0, 0
        self.family = None

    def _lines(self):
        text = self._log.read_text("utf-8", "replace") if self._log.exists() else ""
        return [
            each.strip() for each in re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None)", text)
        ]

    @property
    def transcript(self):
        return self._lines()[self._start :]

    def sit_down(self, family):
        self.family = family
        self._start = self._step = len(self._lines())
        self.hears("Kitchen Table")

    def presses(self, *keys):
        self.waits(1)
        xdotool("key", "--delay", "80", *keys)

    def waits(self, seconds):
        self._step = len(self._lines())
        self.family.wait(seconds)

    def hears(self, *patterns):
        """Each of them, and only once, since the last press or wait."""

        def times(pattern):
            return len(re.findall(pattern, "\n".join(self._lines()[self._step :])))

        for pattern in patterns:
            wait_for(lambda pattern=pattern: times(pattern), repr(pattern))
        idle()
        if twice := [pattern for pattern in patterns if times(pattern) > 1]:
            raise NotAsExpected(f"heard {twice} more than once")


def has_owner(name):
    ask = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
    ask += ["org.freedesktop.DBus.NameHasOwner", f"string:{name}"]
    return b"true" in subprocess.run(ask, capture_output=True, check=True).stdout


def run_turns(orca, names):
    home, failed = Path.home(), 0
    (home / "orca").mkdir()
    (home / "orca/orca-customizations.py").write_text(CUSTOMISATIONS)
    listener = Listener(home / "speech")
    with ExitStack() as running:

        def start(*command):
            program = subprocess.Popen(command, stderr=subprocess.DEVNULL)
            running.callback(program.terminate)
            return program

        start("openbox")
        launcher = "/usr/libexec/at-spi-bus-launcher"
        start(launcher, "--launch-immediately", "--a11y=1", "--screen-reader=1")
        wait_for(lambda: has_owner("org.a11y.Bus"), "the accessibility bus")
        # It puts off a polite request until it is idle.
        running.callback(start(orca, "--debug-file", os.devnull).kill)
        listener.hears("Screen reader on")
        qt = QApplication([])
        for turn in TURNS:
            if names and turn.__name__ not in names:
                continue
            with fixed_luck(1):
                family, verdict = Family(), "ok"
                try:
                    listener.sit_down(family)
                    turn(listener, family)
                except NotAsExpected as fault:
                    failed, verdict = failed + 1, fault
                print(f"{turn.__name__}: {verdict}", *listener.transcript, sep="\n    ", flush=True)
                family.go_away()
        qt.shutdown()
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--orca", default="orca", help="the Orca to start")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("names", nargs="*", help=", ".join(turn.__name__ for turn in TURNS))
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {turn.__name__ for turn in TURNS}:
        parser.error(f"there is no turn called {unknown.pop()}")
    if arguments.inside:
        return run_turns(arguments.orca, arguments.names)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        private = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
        settings = {
            "QT_QPA_PLATFORM": "xcb",
            # On a busy machine, Qt complains of each key that Orca is slow to look at.
            "QT_LOGGING_RULES": "qt.accessibility.*=false;default.warning=false",
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_CMD": "/bin/false",
        }
        screen = ["xvfb-run", "-a", "-s", "-screen 0 1400x800x24", "dbus-run-session", "--"]
        command = [*screen, sys.executable, "-m", "tests.ui.trials.orca", "--inside", *sys.argv[1:]]
        environment = os.environ | dict.fromkeys(private, home) | settings
        for desktops in ("AT_SPI_BUS_ADDRESS", "WAYLAND_DISPLAY"):
            environment.pop(desktops, None)
        return subprocess.run(command, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())

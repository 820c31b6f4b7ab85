"""How a command ends when its output has nowhere to go, or Ctrl-C is pressed."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.game.table import ROOT
from tests.systems import with_closed_streams, with_dev_full

pytestmark = pytest.mark.slow

RECORD = str(ROOT / "installer" / "proof" / "turn.ktgame")
JUDGE = ["judge", "WRZTKBAE~?", "x"]
PRINTING = [JUDGE, ["replay", RECORD], ["simulate", "word-dice", "--bots=easy", "--games=1"]]
LOSSES = [
    pytest.param("full", marks=with_dev_full),
    pytest.param("closed", marks=with_closed_streams),
    "read-only",
]


def run(arguments, **streams):
    """A stream is whatever `subprocess` takes, or one of the LOSSES."""
    command = [sys.executable, ROOT / "main.py", *arguments]
    with ExitStack() as stack:
        for number, name in enumerate(("stdout", "stderr"), 1):
            match streams.setdefault(name, subprocess.PIPE):
                case "full":
                    streams[name] = stack.enter_context(Path("/dev/full").open("wb"))
                case "read-only":
                    streams[name] = stack.enter_context(Path(RECORD).open("rb"))
                case "closed":
                    streams[name] = None
                    command = ["sh", "-c", f'exec "$@" {number}>&-', "sh", *command]
        return subprocess.run(command, encoding="utf-8", **streams)


@pytest.fixture
def unread_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("arguments", [*PRINTING, ["--help"], ["--version"]], ids=lambda a: a[0])
def test_lost_output_gets_status_1_and_one_line(arguments, loss):
    done = run(arguments, stdout=loss)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "the output could not be written" in line


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_complaint_keeps_its_status_and_stays_out_of_the_output(loss):
    done = run(["replay", "nope", "nope"], stderr=loss)
    assert (done.returncode, done.stdout) == (2, "")
    assert run(JUDGE, stdout=loss, stderr=loss).returncode == 1


def test_a_reader_that_has_seen_enough_causes_no_complaint(unread_pipe):
    done = run(JUDGE, stdout=unread_pipe)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("files", [["nope", "nope"], [RECORD, "nope"], ["nope", RECORD]])
def test_a_reader_that_has_left_does_not_hide_bad_input(unread_pipe, files):
    assert run(["replay", *files], stdout=unread_pipe, stderr=unread_pipe).returncode == 2


# Sends itself the signal when a module is first looked for, and from a finaliser, where Python
# would print a KeyboardInterrupt and carry on.
INTERRUPTED = """import os, signal, sys, main
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop(1)
sys.stderr.isatty = lambda: True
class Press:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
class Finder:
    def find_spec(self, name, *_):
        if name == module == "game.commands.ctrl_c":
            signal.raise_signal(signal.SIGINT)
        elif name == module:
            Press()
sys.meta_path.insert(0, Finder())
sys.exit(main.main())"""


@pytest.mark.parametrize(
    ("module", "arguments"),
    [
        ("game.commands.ctrl_c", JUDGE),
        ("game.commands.cli", JUDGE),
        ("chardet", ["replay", RECORD]),
        ("numpy", ["simulate", "lucky-box"]),
        ("PySide6", ["--self-test"]),
    ],
)
def test_ctrl_c_gives_status_130_and_no_words(module, arguments):
    command = [sys.executable, "-c", INTERRUPTED, module, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_ctrl_c_wipes_the_progress_bar():
    code = """import signal, sys
from game.commands.ctrl_c import stop_on_ctrl_c
from game.commands.progress import progress_bar
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.stderr.isatty = lambda: True
stop_on_ctrl_c()
with progress_bar(9):
    signal.raise_signal(signal.SIGINT)"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True)
    _, bar, wipe, rest = done.stderr.decode().split("\r")
    assert (done.returncode, wipe, rest) == (130, " " * len(bar), "")

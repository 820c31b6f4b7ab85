"""What Windows and macOS need, as far as any system can show it."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from game.storage.store import Store
from tests.game.table import ROOT
from tests.systems import TEMPORARY
from tests.ui.support.family import CTRL
from tests.ui.test_history import win
from tests.ui.test_single_instance import a_second_launch_hands_over
from tests.ui.test_start import run
from ui.flows import sharing
from ui.startup import application, single_instance
from ui.views.table.rule_book import RuleBook
from ui.wording import keys


@pytest.fixture
def pretend(monkeypatch):
    """Has one module believe that it is on another system."""
    return lambda module, name: monkeypatch.setattr(module, "sys", SimpleNamespace(platform=name))


def test_on_windows_a_thread_waits_a_whole_millisecond(pretend):
    pretend(application, "win32")
    microseconds = int(application.switch_interval() * 1e6)
    assert microseconds // 1000 == 1


def test_on_windows_a_second_launch_lets_the_first_come_forward(qtbot, tmp_path, monkeypatch):
    as_on_windows = """import ctypes
from types import SimpleNamespace as Fake
allow = lambda process: (home / "allowed").write_text(str(process))
ctypes.windll = Fake(user32=Fake(AllowSetForegroundWindow=allow))
single_instance.sys = Fake(platform="win32")"""
    allowed_at_the_knock = []
    for name in TEMPORARY:
        monkeypatch.setenv(name, str(tmp_path))
    first = single_instance.SingleInstance(tmp_path)
    assert not first.hand_over(None)
    first.listen()
    first.knocked.connect(lambda: allowed_at_the_knock.append((tmp_path / "allowed").read_text()))
    assert a_second_launch_hands_over(tmp_path, as_on_windows)
    qtbot.waitUntil(lambda: allowed_at_the_knock == ["-1"])
    first.release()


@pytest.mark.slow
def test_the_program_tidies_up_even_if_its_event_loop_never_returns(tmp_path):
    program = """import os
from PySide6.QtCore import QTimer
from ui.startup.application import Application
from ui.startup.launch import open_window

def log_off(qt, real=Application.exec):
    qt.aboutToQuit.connect(lambda: os._exit(7))
    QTimer.singleShot(0, qt.quit)
    real()

Application.exec = log_off
open_window(None)"""
    env = os.environ | {"KITCHEN_TABLE_HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=env, timeout=300)
    assert done.returncode == 7 and not list(tmp_path.glob("*-wal"))
    store = Store(tmp_path)
    assert store.settings.get("window", b"")
    store.close()


def test_the_command_line_that_macos_sends_back_is_not_opened():
    assert run(
        """import os, sys
from PySide6.QtGui import QFileOpenEvent
from ui.startup.application import application
sys.argv = ["main.py", "Sunday.ktgame"]
qt = application()
qt.file_opened.connect(print)
for name in (os.path.abspath("main.py"), "Sunday.ktgame", "Monday.ktgame", "Sunday.ktgame"):
    qt.sendEvent(qt, QFileOpenEvent(name))"""
    ) == ["Monday.ktgame", "Sunday.ktgame"]


def test_each_function_key_has_a_twin_that_lays_no_letter(family):
    table = family.word_dice("RIFTKBAE~?")
    family.press("I", modifier=CTRL)
    assert family.game.match.state.seating.hinted
    family.press("R", modifier=CTRL)
    assert isinstance(family.screen, RuleBook)
    family.press("Escape")
    family.press("F", modifier=CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert family.settings.now.full_screen and table.controller.shown.attempt.word == ""


def test_a_mac_gets_qts_own_names_for_keys_and_no_function_key_on_a_button(family, pretend):
    def native(keys):
        return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)

    pretend(keys, "darwin")
    assert keys.key_name("Ctrl+Enter") == native("Ctrl+Return")
    assert keys.handiest_name(keys.HINT) == native("Ctrl+I")
    assert family.word_dice("RIFTKBAE~?", all_play=True).end.key_name == native("Ctrl+Return")


@pytest.mark.qt_log_ignore(r"^This plugin does not support (propagateSizeHints|raise)\(")
@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_with_no_printer_print_offers_the_pdf(family, pretend, monkeypatch, tmp_path, system):
    pretend(sharing, system)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    family.app.open_game(win(family, "Ola", "Jan"))
    family.click("Share or print", "Print")
    assert "No printer" in family.text and not family.window.findChild(QPrintDialog)
    family.click("Save as PDF")
    family.choose_file(tmp_path / "sheet.pdf")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")

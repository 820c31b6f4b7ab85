"""What the family sees first, and what it has to wait for."""

import json
import os
import subprocess
import sys

import pytest

from game import __version__
from resources.credits import credits
from tests.game.table import ROOT
from ui.flows.app import ALL_SCREENS
from ui.flows.startup import TILES


def run(program, folder=ROOT):
    command, env = [sys.executable, "-c", program], os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_home_does_not_wait_for_the_rules_the_tables_or_the_large_libraries():
    loaded = run(
        """import sys
from game.storage.store import Store
from ui.startup.application import application
from ui.controllers.clock import Clock
from ui.flows.startup import Startup
from ui.window import Window
qt = application()
startup = Startup(Window(), Clock(), Store())
startup.window.show_at_once()
print(*sys.modules)"""
    )
    late = {"game.catalogue", "ui.views.table.table", "numpy", "enchant", "PySide6.QtMultimedia"}
    late.add("PySide6.QtTextToSpeech")
    assert "ui.views.home.home" in loaded and not late.intersection(loaded)


@pytest.mark.parametrize("state", ["WindowNoState", "WindowMaximized"])
@pytest.mark.slow
def test_the_window_fits_a_small_laptop_at_first_and_as_it_was_left(tmp_path, monkeypatch, state):
    # What a task bar leaves of 1366×768 at 125%. A title bar takes 31 more.
    screen = {"name": "laptop", "x": 0, "y": 0, "width": 1093, "height": 566}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    # Not the full path, which Qt would split at a drive's colon.
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json")
    said = run(
        f"""from PySide6.QtCore import Qt
from ui.startup.application import application
from ui.window import Window
qt = application()
print(*Window().size().toTuple())
for height in (700, 600, 560):
    before, window = Window(), Window()
    before.setGeometry(40, 60, 1093, height)
    before.setWindowState(Qt.WindowState.{state})
    window.restore(before.saveGeometry().data())
    assert window.windowState() == before.windowState()
    window.showNormal()
    print(window.geometry().y() >= 31, window.screen().geometry().contains(window.geometry()))""",
        tmp_path,
    )
    assert said == ["1093", "530", *["True"] * 6]


def test_each_box_on_home_is_a_game():
    assert [tile.game for tile in TILES] == [screens.rules.name for screens in ALL_SCREENS]


def test_a_file_that_macos_hands_over_is_passed_on():
    assert run(
        """from PySide6.QtGui import QFileOpenEvent
from ui.startup.application import application
qt = application()
qt.file_opened.connect(print)
qt.sendEvent(qt, QFileOpenEvent("Sunday.ktgame"))"""
    ) == ["Sunday.ktgame"]


def test_about_gives_the_version_and_every_licence_in_full(family):
    family.click("More", "About")
    assert f"Version {__version__}" in family.text
    for credit in credits():
        if not family.pieces(f"{credit.name}: Licence"):
            family.press("PageDown")
        family.click(f"{credit.name}: Licence")
        shown = family.screen.page.toPlainText().split()
        wanted = " ".join(path.read_text(encoding="utf-8") for path in credit.texts).split()
        assert shown[-len(wanted) :] == wanted
        family.press("Escape")


def test_tab_goes_from_one_name_to_the_next(family):
    family.click("Word Dice: Play together")
    family.write(family.screen.cards[0].field, "Ola")
    family.press("Tab")
    family.type("Minh")
    assert [player.name for player in family.screen.plan.players] == ["Ola", "Minh"]

"""Types into the real window through IBus Unikey, on a virtual screen of its own.

    python -m tests.ui.trials.telex [--game]

It needs Debian's ibus, ibus-unikey, xvfb, openbox, xdotool and dbus, so pytest doesn't run it.
"""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from game.core.players import Player
from game.word_dice.host.snapshot import Phase
from tests.ui.support.family import Family
from tests.ui.support.typist import idle, typed, xdotool
from tests.ui.trials.telex_game import UnhurriedFamily, play_all_in_three_languages
from ui.widgets.controls.text_field import TextField

CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


@check
def a_name_is_composed(family):
    """This also shows that Telex is on."""
    family.click(family.screen.gold())
    field = next(each for each in family.screen.findChildren(TextField) if each.isVisible())
    family.click(field)
    field.selectAll()
    typed("Nguyeenx")
    return (field.written, family.screen.gold() is not None), ("Nguyễn", True)


@check
def polish_takes_plain_keys(family):
    family.word_dice("LSBDFGAE~?")
    typed("las")
    return family.game.shown.attempt.word, "las"


@check
def an_english_word_counts_when_the_sand_runs_out(family):
    family.word_dice("TNKDFGAE??", language="en")
    typed("tank")
    family.wait(61)
    return family.game.shown.scores, (6, 0)


@check
def dead_keys_and_altgr_work(family):
    family.word_dice("ZLWBDFUO~?")
    subprocess.run(["setxkbmap", "pl"], check=True)
    xdotool("key", "--delay", "60", "zabovedot", "dead_acute", "o", "lstroke", "w")
    subprocess.run(["setxkbmap", "us"], check=True)
    return family.game.shown.attempt.word, "żółw"


@check
def another_language_is_composed_in_the_rack(family):
    family.word_dice("BNHMTKAIO?", [Player("Minh", words="other"), Player("Ola")])
    typed("banhs mif")
    return family.game.shown.attempt.word, "bánh mì"


@check
def a_held_enter_presses_once(family):
    family.word_dice("SKBDFGOE~?")
    typed("kos")
    family.click("End turn")
    family.wait()
    idle()
    subprocess.run(["xdotool", "keydown", "Return"], check=True)
    for _ in range(300):
        family.clock.advance(0.5)
        idle(0.01)
    xdotool("keyup", "Return")
    return (family.game.shown.phase, family.game.shown.active), (Phase.HAND_OVER, 1)


def run_checks():
    engines = ["org.freedesktop.ibus.general", "preload-engines", "['Unikey']"]
    subprocess.run(["gsettings", "set", *engines], check=True)
    failed = 0
    with ExitStack() as running:
        for command in (["openbox"], ["ibus-daemon", "--emoji-extension=disable"]):
            running.callback(subprocess.Popen(command, stderr=subprocess.DEVNULL).terminate)
        time.sleep(4)
        subprocess.run(["ibus", "engine", "Unikey"], check=False)
        qt = QApplication([])
        game = "--game" in sys.argv
        for each in [play_all_in_three_languages] if game else CHECKS:
            family = UnhurriedFamily() if game else Family()
            idle()
            got, wanted = each(family)
            failed += got != wanted
            print(each.__name__, "ok" if got == wanted else f"gave {got!r}, not {wanted!r}")
            family.go_away()
        qt.shutdown()
    return failed


def main():
    if "--inside" in sys.argv:
        return run_checks()
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        private = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")
        settings = {"QT_QPA_PLATFORM": "xcb", "QT_IM_MODULE": "ibus", "LANG": "C.UTF-8"}
        screen = ["xvfb-run", "-a", "-s", "-screen 0 1400x800x24", "dbus-run-session", "--"]
        command = [
            *screen,
            sys.executable,
            "-m",
            "tests.ui.trials.telex",
            "--inside",
            *sys.argv[1:],
        ]
        environment = os.environ | dict.fromkeys(private, home) | settings
        return subprocess.run(command, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())

"""Starting the program, on a real X server and with none."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from threading import Timer

import pytest

from game.core import record
from game.storage.store import Store
from tests.game import table
from tests.game.table import ROOT
from tests.systems import TEMPORARY, with_x11
from tests.ui.trials.kills import kill_again_and_again
from ui.startup import platform_check

pytestmark = pytest.mark.slow

NO_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def environment(**more):
    kept = {key: value for key, value in os.environ.items() if key not in NO_SCREEN}
    # Other systems always have a screen, on which a window would open and wait.
    return kept | ({} if sys.platform == "linux" else {"QT_QPA_PLATFORM": "offscreen"}) | more


def kitchen_table(*arguments, **more):
    command = [sys.executable, ROOT / "main.py", *arguments]
    return subprocess.run(
        command, env=environment(**more), capture_output=True, text=True, timeout=300
    )


@contextmanager
def running(*command, **more):
    pipe = {"stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, env=environment(**more), **pipe) as process:
        # So that a read from a process that hangs comes to an end.
        watchdog = Timer(300, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.terminate()


@pytest.fixture
def display():
    with running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24") as server:
        yield f":{server.stdout.readline().strip()}"


@with_x11
def test_with_no_display_one_line_says_what_to_do():
    result = kitchen_table()
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1 and "no display" in result.stderr


@with_x11
def test_a_missing_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setitem(platform_check._ALWAYS, "libnot-here.so.1", "libnot-here1")
    assert platform_check.obstacle().endswith("sudo apt install libnot-here1")


@with_x11
def test_a_file_that_is_no_record_is_refused_before_any_window(tmp_path):
    (tmp_path / "notes.ktgame").write_text("shopping")
    result = kitchen_table(tmp_path / "notes.ktgame")
    assert result.returncode == 2 and "notes.ktgame" in result.stderr


def test_the_self_test_passes_for_lucja_nguyen_with_no_display_and_leaves_her_data_alone(tmp_path):
    home = tmp_path / "Łucja Nguyễn"
    (data := home / "data").mkdir(parents=True)
    folders = dict.fromkeys(["HOME", "USERPROFILE", *TEMPORARY, "ENCHANT_CONFIG_DIR"], str(home))
    result = kitchen_table("--self-test", KITCHEN_TABLE_HOME=str(data), **folders)
    assert not list(data.iterdir())
    assert (result.returncode, result.stderr) == (0, "")


def test_a_second_launch_hands_its_file_to_the_first_and_goes(tmp_path):
    first, second = tmp_path / "first.ktgame", tmp_path / "Łucja's game.ktgame"
    record.save(second, table.word_dice())
    record.save(first, table.lucky_box())

    def wait_for_games(count):
        while True:
            assert program.poll() is None
            if (home / "kitchen-table.sqlite3").exists():
                store = Store(home)
                found = store.history.count()
                store.close()
                if found == count:
                    return
            time.sleep(0.1)

    home = tmp_path / "home"
    more = {"QT_QPA_PLATFORM": "offscreen", "KITCHEN_TABLE_HOME": str(home)}
    with running(sys.executable, "main.py", first, **more) as program:
        wait_for_games(1)
        assert kitchen_table(second, **more).returncode == 0
        wait_for_games(2)


def test_no_move_that_was_seen_is_lost_to_sigkill(tmp_path):
    assert kill_again_and_again(tmp_path, times=8, seed=1) >= 8


def test_the_self_test_says_what_failed():
    result = kitchen_table("--self-test", PYENCHANT_LIBRARY_PATH="/no/such/library")
    assert result.returncode == 1 and "Enchant" in result.stderr


@with_x11
@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        # By key code, so that the layout does the work: AltGr is 108.
        (["pl"], "108+52 108+32 108+46 25"),
        (["pl", "-variant", "legacy"], "Zabovedot oacute Lstroke W"),
        (["us", "-variant", "intl"], "dead_abovedot z dead_acute o dead_stroke l w"),
    ],
    ids=["altgr", "capitals", "dead-keys"],
)
def test_polish_letters_arrive_from_a_real_keyboard(display, layout, keys):
    x11 = environment(DISPLAY=display)
    subprocess.run(["setxkbmap", *layout], env=x11, check=True)
    program = (sys.executable, "-m", "tests.ui.support.echo_rack")
    with running(*program, DISPLAY=display, LC_ALL="C.UTF-8") as game:
        assert game.stdout.readline() == "ready\n"
        subprocess.run(["xdotool", "key", "--delay", "80", *keys.split()], env=x11, check=True)
        assert [game.stdout.readline().strip() for _ in range(4)] == ["ż", "żó", "żół", "żółw"]

"""`--phones`, and the program without it."""

import re
import socket
import sys

import pytest

from game.core import record
from tests.game import table
from tests.ui.support.handsets import Handset
from tests.ui.test_launch import kitchen_table, running

pytestmark = pytest.mark.slow

_PLAYS_WITHOUT_PHONES = """
import sys
opened = []
sys.addaudithook(lambda event, _: event == "socket.__new__" and opened.append(event))
from ui.startup.application import application
qt = application()
from tests.ui.support.family import Family
family = Family()
family.click(family.screen.boxes[1].together, "Start")
family.move()
family.click("Pause")
phones = ("ui.phones", "ui.views.phones", "websockets", "segno", "wakepy", "appnope")
print(opened + [name for name in sys.modules if name.startswith(phones)], flush=True)
family.go_away()
"""


def test_with_phones_off_nothing_of_them_is_loaded_and_no_socket_is_made():
    with running(sys.executable, "-c", _PLAYS_WITHOUT_PHONES, QT_QPA_PLATFORM="offscreen") as app:
        assert app.stdout.readline() == "[]\n"


def test_it_prints_the_link_and_a_killed_program_comes_back_with_the_same(qapp, tmp_path):
    file = tmp_path / "game.ktgame"
    record.save(file, table.lucky_box(together=True))
    command = sys.executable, "main.py", "--phones", "127.0.0.1:0", file
    with running(*command, QT_QPA_PLATFORM="offscreen") as program:
        link = program.stdout.readline()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}\n", link)
        phone = Handset(link.strip()).connect()
        phone.wait_for("sit Seat 1")
        phone.sit("Seat 1")
        second = kitchen_table("--phones=127.0.0.1:0", QT_QPA_PLATFORM="offscreen")
        assert (second.returncode, second.stdout) == (2, "")
        assert "open already" in second.stderr
        program.kill()
    with running(*command, QT_QPA_PLATFORM="offscreen") as program:
        assert program.stdout.readline() == link
        phone.connect().wait_for('"name": "Seat 1"')
        assert phone.parts("header")
        phone.hang_up()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "ADDRESS:PORT"),
        (["0.0.0.0:0"], "not a private"),
        (["127.0.0.1:0", "a", "b"], "one file"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    result = kitchen_table("--phones", *arguments, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        result = kitchen_table("--phones", address, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout) == (2, "")
    assert f"can't listen at {address}" in result.stderr

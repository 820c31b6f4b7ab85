"""Finding a seat, and keeping it through an evening."""

import shutil
import socket
import subprocess
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from game.core.players import Player
from game.host.intents import ChangeName, StepOut
from tests.ui.scenes.tours import lucky_box_until
from tests.ui.support.fit import misfits
from tests.ui.support.handsets import LOOPBACK, switch_on, until
from ui.flows.app import screens_of
from ui.i18n import tr
from ui.phones.addresses import Address
from ui.phones.pages.lucky_box import LuckyBoxPages
from ui.views.phones.joining import HELP_AFTER
from ui.views.setup.setup import Setup


def set_up(family, game="lucky-box"):
    plan = family.app.set_up(screens_of(game), solo=False)
    family.settle()
    return plan


def show_the_code(family, addresses=(LOOPBACK,)):
    family.app.phones.find_addresses = lambda: list(addresses)
    family.click("Phones")
    assert not family.app.phones.phones.on
    assert "no internet" in family.text
    family.click("Switch phones on")


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="./run test installs zbarimg on Debian")
@pytest.mark.parametrize("contrast", [False, True])
def test_the_code_in_a_screenshot_is_the_link(family, tmp_path, contrast):
    family.window.resize(1024, 530)
    family.settings.set("high_contrast", contrast)
    set_up(family)
    show_the_code(family)
    family.window.grab().save(str(tmp_path / "code.png"))
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "code.png"]
    read = subprocess.run(command, capture_output=True, text=True, check=True)
    assert read.stdout.strip() == family.app.phones.phones.link


def test_escape_leaves_phones_off(family):
    set_up(family)
    family.click("Phones")
    family.press("Escape")
    assert isinstance(family.screen, Setup)
    assert not family.app.phones.phones.on


def test_with_no_network_it_says_so_and_the_game_starts(family):
    set_up(family)
    show_the_code(family, [])
    assert "There is no home network" in family.text
    family.click("OK", "Start")
    assert family.game.stored


def test_if_nobody_connects_it_helps_and_offers_the_next_network(family):
    set_up(family)
    show_the_code(family, [LOOPBACK, Address("127.0.0.1", "cable", "cable.test")])
    family.wait(HELP_AFTER)
    assert "Nobody has connected yet" in family.text
    family.click("Can't connect?")
    assert "VPN" in family.text
    family.click("Try cable (127.0.0.1)")
    assert "http://cable.test:" in family.text
    family.click("Switch off")
    assert isinstance(family.screen, Setup)
    assert not family.app.phones.phones.on


def test_guests_write_their_own_names_into_set_up(family, handset):
    plan = set_up(family)
    for name in ("Zosia", "  <b>Minh</b> ", "Ola"):
        phone = handset().connect()
        phone.tap("open name")
        assert phone.tap("name", "zosia" * (name != "Zosia"))["remark"] in (
            "Type a name",
            "That name is taken",
        )
        assert phone.tap("name", name)["token"]
    assert [player.name for player in plan.players] == ["Zosia", "<b>Minh</b>", "Ola"]


def test_each_phone_has_its_own_language_and_the_window_keeps_its(family, two, handset):
    two[0].tap("open scores")
    two[0].tap("language pl")
    two[0].tap("open ")
    assert "skreśl" in two[0].text
    assert "Mark the 5" in two[1].text
    assert "Bạn là ai?" in handset(language="vi-VN").connect().text
    two[0].tap(two[0].taps("mark")[0])
    assert "Waiting for Minh" in family.text


def test_a_seat_follows_its_player_through_a_new_name_and_another_game(family, two, sit_down):
    family.game.manage(0, ChangeName("Alicja"))
    family.window.go_home()
    assert "Waiting for a game" in two[0].text
    game = sit_down("lucky_box", "Ola", "Minh", "Alicja", together=True)
    assert game.shown.on_phones == {1, 2}
    assert "Alicja, keep 3 cards" in two[0].text


def test_the_laptop_takes_a_seat_back_and_another_phone_can_have_it(family, two, handset):
    two[0].tap("mark 200 0 0")
    two[0].hang_up()
    family.click("Pause", "Phones")
    until(lambda: "phone away" in family.text)
    family.click("Ala: Take the seat back", "Done", "Go on")
    assert family.hand().seat == 0
    assert family.hand().isVisible()
    assert "taken your seat back" in two[0].connect().text
    assert not two[0].parts("cards")
    handset().connect().sit("Ala").tap("erase 1")
    assert not family.game.view(0).hand.chain


def test_after_a_restart_the_old_link_and_token_find_the_half_made_turn(family, two, link):
    ala, game_id = two[0], family.game.stored
    ala.tap("mark 200 0 0")
    family.restart()
    family.app.open_game(game_id)
    assert "This game had phones" in family.text and not family.app.phones.phones.on
    family.click("Switch phones on")
    assert family.app.phones.phones.link == link
    assert "Paused" in ala.connect().text
    family.click("Go on")
    assert "erase 200 0 1" in ala.taps()


def test_a_port_that_has_been_taken_gives_way_to_a_free_one(family, link, handset):
    family.app.phones.phones.switch_off()
    with socket.create_server((LOOPBACK.ip, int(handset().host.partition(":")[2]))):
        assert handset(switch_on(family)).connect().page


def test_history_and_lessons_stay_on_the_laptop(family, handset):
    game_id = family.store.games.start(lucky_box_until([Player("Ala")], lambda s: s.finished))
    phone = handset().connect()
    for show in (family.app.open_game, family.app.replay):
        show(game_id)
        assert "Waiting for a game" in phone.text
    family.app.learn(screens_of("lucky-box"))
    assert "Waiting for a game" in phone.text


def test_a_latecomer_asks_and_the_table_decides_without_stopping(family, two, handset):
    ola = handset().connect()
    for answer in ("Not now", "Let in"):
        ola.tap("open name")
        ola.tap("name", "Ola")
        assert "Ola asks to join" in family.text
        assert not family.game.shown.latecomers
        assert two[0].taps("mark")
        family.click(answer)
        assert ("Not this game" if answer == "Not now" else "You are in") in ola.text
    assert [player.name for player in family.game.shown.latecomers] == ["Ola"]
    assert "asks to join" not in family.text


def test_whoever_has_stepped_out_comes_back_from_their_phone(family, two):
    family.game.manage(0, StepOut())
    assert not two[0].taps("mark")
    two[0].tap("back")
    assert two[0].taps("mark")


def test_the_next_number_comes_after_a_count_that_an_erase_stops(family, two):
    ala, minh = two
    for phone in two:
        phone.tap(phone.taps("mark")[0])
    family.wait(1.7)
    assert "Going on in 1" in family.text
    assert "Going on in 1" in ala.text
    minh.tap("erase 1")
    family.wait(10)
    assert "Waiting for Minh" in ala.text
    minh.tap(minh.taps("mark")[0])
    assert "Going on in 3" in ala.text
    family.wait(2.5)
    assert family.game.shown.revealed == (5, 5)


def test_a_refused_square_says_why(two):
    assert "costs 4 lightning" in two[0].tap("mark 200 3 0")["remark"]
    assert not two[0].tap("reach 1")["remark"]


def test_a_minimised_window_does_not_pause_the_phones(family, two):
    family.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert two[0].tap("mark 200 0 0")
    assert family.game.view(0).hand.chain


@pytest.mark.parametrize("pace", [{}, {"round_by_round": True}])
def test_a_phone_takes_its_turn_in_the_older_paces(family, handset, pace):
    family.lucky_box([(), (), ()], "123456789", 2, **pace)
    first, second = (handset().connect().sit(f"Seat {seat}") for seat in range(2))
    family.wait()
    first.tap("go on")
    assert not second.taps("mark")
    assert any(second.parts("numbers")[0]["numbers"]) == (not pace)
    first.tap("mark 200 0 0")
    family.wait()
    first.tap("go on")
    assert family.game.match.state.sheets[0].played == 1
    assert not first.taps("erase")


def test_a_page_that_fails_is_logged_and_stops_nobody_else(family, two, monkeypatch, qtlog):
    header = LuckyBoxPages.header
    with qtlog.disabled(), monkeypatch.context() as patched:
        patched.setattr(
            LuckyBoxPages, "header", lambda pages, page, seat: header(pages, page, 1 // seat)
        )
        assert "could not be shown" in two[0].text
        two[1].tap(two[1].taps("mark")[0])
        assert family.game.view(1).hand.chain
    assert family.store.paths.log.read_text(encoding="utf-8").count("ZeroDivisionError") == 1
    assert two[0].taps("mark")


@pytest.mark.parametrize("language", ["en", "pl", "vi"])
def test_the_advice_for_windows_fits(family, monkeypatch, language):
    monkeypatch.setattr("ui.flows.phones.sys", SimpleNamespace(platform="win32"))
    family.window.resize(1024, 530)
    family.settings.set("large_text", True)
    family.settings.set("language", language)
    set_up(family)
    for buttons in ([tr("Phones")], [tr("Switch phones on"), tr("Can't connect?")]):
        family.click(*buttons)
        assert "Windows" in family.text
        assert not misfits(family.window)

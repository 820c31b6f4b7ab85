"""Which seats are free to take, and asking the laptop for any other."""

import pytest

from game.core.players import Player
from game.host.intents import LeaveTable
from game.word_dice.events import Roll
from tests.game import table
from tests.ui.support.family import CTRL
from ui.flows.app import screens_of
from ui.phones.seats import MOST_REQUESTS

ASKED = "A phone asks for the seat of Ala"


@pytest.fixture
def ala_has_typed(family):
    """All play, with Ala in the middle of her word on the laptop."""
    match = table.word_dice([Player("Ala"), Player("Minh")], all_play=True)
    match.play(Roll(tuple("KOTARESINL")))
    family.app.play(match)
    family.play_until(lambda: family.game.shown.rack_open)
    family.wait(2)
    family.type("kotar")
    assert family.game.view(0).attempt.word == "kotar"
    return family.game


def asking(handset, name):
    phone = handset().connect()
    phone.tap(f"sit {name}")
    return phone


def newcomer(handset, name):
    phone = handset().connect()
    phone.tap("open name")
    phone.tap("name", name)
    return phone


def test_a_seat_in_play_is_not_taken_and_its_word_is_not_sent(family, ala_has_typed, handset):
    phone = asking(handset, "Ala")
    phone.tap("end False")
    assert not ala_has_typed.shown.on_phones
    assert ala_has_typed.shown.rack_open
    assert ASKED in family.text
    assert "not been shown" in family.text
    family.click("Not now")
    assert "said no" in phone.text
    assert "kotar" not in "".join(phone.heard)
    phone.tap("sit Ala")
    family.click("Give the seat")
    assert "kotar" in phone.text
    assert ASKED not in family.text


def test_under_pause_only_a_seat_with_no_secret_is_free(family, ala_has_typed, handset):
    family.click("Pause")
    assert not family.piece("Minh").accessibleDescription()
    assert asking(handset, "Minh").parts("header")
    assert family.piece("Minh").accessibleDescription() == "on a phone"
    assert not asking(handset, "Ala").parts("header")
    assert ASKED in family.text


def test_a_rounds_hidden_numbers_are_a_secret(family, handset):
    family.lucky_box([(), (), ()], "123456789", 3, round_by_round=True)
    game = family.game
    assert not any(game.view(seat).holds_secret for seat in (None, 0, 1, 2))
    family.play_until(lambda: game.shown.active == 1 and game.shown.private)
    assert [game.view(seat).holds_secret for seat in (None, 0, 1, 2)] == [False, True, True, False]
    family.click("Pause")
    phones = [asking(handset, f"Seat {seat}") for seat in range(3)]
    assert [bool(phone.parts("header")) for phone in phones] == [False, False, True]


def test_a_word_is_a_secret_until_it_is_shown(family, ala_has_typed):
    game = ala_has_typed
    assert [game.view(seat).holds_secret for seat in (None, 0, 1)] == [False, True, False]
    family.play_until(lambda: game.shown.answers)
    shown = game.shown.answers[0].seat
    assert not game.view(shown).holds_secret
    assert game.view(1 - shown).holds_secret


def test_a_table_that_waits_behind_the_rules_gives_no_seat_away(family, sit_down, handset):
    game = sit_down("lucky_box", "Ala", "Minh", together=True)
    family.click("Rules")
    assert game.shown.paused
    assert not asking(handset, "Ala").parts("header")
    assert ASKED in family.text


def test_whoever_has_lost_their_token_asks_for_their_own_seat(family, two, handset):
    two[0].tap("mark 200 0 0")
    family.click("Pause")
    again = asking(handset, "Ala")
    assert "still connected" in family.text
    family.click("Give the seat", "Go on")
    assert "erase 1" in again.taps()
    assert not two[0].parts("cards")
    assert "another phone" in two[0].text


def test_a_request_shows_on_every_screen_and_covers_none(family, two, handset):
    whole = family.screen.geometry()
    newcomer(handset, "Ola")
    for way_on in ("Pause", "Phones", "Can't connect?", "OK"):
        assert "Ola asks to join" in family.text
        assert not family.screen.geometry().intersects(family.window.strip.geometry())
        family.click(way_on)
    family.click("Let in")
    assert family.screen.geometry() == whole


@pytest.mark.parametrize("answer", ["Let in", "Not now"])
def test_a_request_and_its_answer_survive_a_reload(family, two, handset, answer):
    first = newcomer(handset, "Ola")
    first.hang_up()
    second = handset(token=first.token).connect()
    assert second.taps("withdraw")
    second.hang_up()
    family.click(answer)
    third = handset(token=second.token).connect()
    assert ("You are in" in third.text) == (answer == "Let in")
    assert ("Not this game" in third.text) == (answer == "Not now")


def test_a_request_can_be_withdrawn_and_no_press_on_its_way_answers_the_next(family, two, handset):
    ola, _ = newcomer(handset, "Ola"), asking(handset, "Ala")
    family.wait()
    ola.tap("withdraw")
    assert ola.taps("open name")
    assert ASKED in family.text
    family.click("Give the seat", hasty=True)
    assert two[0].parts("cards")


def test_the_keyboard_answers(family, two, handset):
    ola, ewa = newcomer(handset, "Ola"), newcomer(handset, "Ewa")
    family.press("N", "L", modifier=CTRL)
    assert "Not this game" in ola.text
    assert "You are in" in ewa.text


def test_a_request_ends_with_its_game_or_its_seat(family, two, handset, sit_down):
    ola, other = newcomer(handset, "Ola"), asking(handset, "Ala")
    family.game.manage(0, LeaveTable())
    assert "moved on" in other.text
    assert ola.taps("withdraw")
    sit_down("lucky_box", "Ala", "Minh", together=True)
    assert "moved on" in ola.text
    assert "asks" not in family.text


def test_a_name_is_asked_for_once_and_requests_are_limited(family, two, handset):
    asking(handset, "Ala")
    assert handset().connect().taps("sit") == ["sit Minh"]
    newcomer(handset, "Ola")
    assert newcomer(handset, "OLA\u200b").page["remark"] == "That name is taken"
    for number in range(MOST_REQUESTS - 2):
        assert newcomer(handset, f"Guest {number}").taps("withdraw")
    assert "Too many" in newcomer(handset, "Ewa").page["remark"]


def test_one_page_takes_one_place_however_often_it_names_itself(family, handset):
    plan = family.app.set_up(screens_of("lucky-box"), solo=False)
    for name in ("Zosia", "Minh"):
        newcomer(handset, name)
    phone = handset().connect()
    for name in ("Tmo", "Tim", "Player 7", "Tom"):
        phone.tap("leave")
        phone.tap("open name")
        phone.tap("name", name)
    assert [player.name for player in plan.players] == ["Zosia", "Minh", "Tom"]


def test_giving_a_seat_back_leaves_what_the_laptop_wrote(family, handset):
    plan = family.app.set_up(screens_of("lucky-box"), solo=False)
    plan.rename(0, "Ala")
    for phone in (asking(handset, "Ala"), newcomer(handset, "Ola")):
        phone.tap("leave")
    assert [player.name for player in plan.players] == ["Ala", "Player 2"]


def test_two_players_of_one_name_have_a_seat_each(family, sit_down, handset):
    game = sit_down("lucky_box", "Ola", "ola", together=True)
    second = handset().connect().sit("ola (2)")
    assert game.shown.on_phones == {1}
    second.tap(second.taps("pick")[0])
    assert game.view(1).hand.picked
    handset().connect().sit("Ola")
    assert game.shown.on_phones == {0, 1}


def test_typing_another_name_in_set_up_never_moves_a_phone(family, handset):
    plan = family.app.set_up(screens_of("lucky-box"), solo=False)
    plan.rename(1, "Ola")
    phone = asking(handset, "Ola")
    for typed in ("Ol", "Ola", "Olaf"):
        plan.rename(0, typed)
    assert "You're in, Ola!" in phone.text

"""Computer players at the table, and hints."""

import threading

import pytest

from game.core.players import Helps, Hint, Player, TakeOver
from game.lucky_box.coach.bots import choose
from game.lucky_box.coach.sight import sight_of
from game.lucky_box.dealer import deal
from game.lucky_box.deck import standard_deck
from game.lucky_box.events import Mark
from game.word_dice.coach.hints import hint_word
from game.word_dice.host import bot_seat
from game.word_dice.host.effects import Touched
from game.word_dice.host.snapshot import Phase
from tests.game import table
from ui.sound import Sound
from ui.views.table.table import Table

ROBOT_FIRST = [Player("Robot", bot="expert"), Player("Ola")]


def wait_for(family, enough):
    for _ in range(200):
        if enough():
            return
        family.wait(0.25)
    raise AssertionError("the computer is stuck")


@pytest.mark.parametrize("game", ["Word Dice", "Lucky Box"])
def test_a_game_against_the_computer_is_played_to_its_result(family, game):
    family.settings.set("quick_robots", True)
    family.click(f"{game}: Practise", "Play a game", "Add a computer", "Robot: Medium")
    person, robot = family.screen.cards
    family.drag(robot.avatar, family.middle(person.avatar))
    family.click("Start")
    match = family.play_to_the_end()
    assert [player.bot for player in match.players] == ["expert", None]
    assert match.state.scores[0] > 30


def test_the_computer_waits_while_the_window_is_minimised(family):
    family.word_dice(players=ROBOT_FIRST)
    family.window.showMinimized()
    family.wait(60)
    assert not family.game.match.events and not family.clock.due
    family.window.showNormal()
    wait_for(family, lambda: family.game.shown.turns)


def test_the_computer_lays_its_word_letter_by_letter_and_thinks_off_the_ui_thread(
    family, monkeypatch
):
    threads, choose = [], bot_seat.choose

    def watched(*seen):
        threads.append(threading.current_thread())
        return choose(*seen)

    monkeypatch.setattr(bot_seat, "choose", watched)
    family.word_dice("WRZTKBAE~*", ROBOT_FIRST)
    laid = []
    game = family.game
    game.happened.connect(lambda e: e == Touched() and laid.append(game.shown.attempt.word))
    wait_for(family, lambda: family.game.shown.phase is Phase.SCORED)
    word = family.game.shown.turns[0].word
    # The last touch ends the turn.
    assert laid == [*(word[:letters] for letters in range(1, len(word) + 1)), word]
    assert threads and threading.main_thread() not in threads
    family.wait(5)
    assert "Ola, your turn" in family.text


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_the_computers_hand_makes_exactly_the_moves_that_it_chose(family, level):
    players = [Player("Robot", bot=level)]
    expected = table.lucky_box(players)
    while not expected.state.finished:
        chance = deal(expected.state, standard_deck(), expected.seed)
        expected.play(chance or choose(sight_of(expected, 0), level))
    family.app.play(table.lucky_box(players))
    assert family.play_to_the_end().state.sheets == expected.state.sheets


def test_nobody_can_move_for_the_computer_and_it_waits_during_a_pause(family):
    family.word_dice("WRZTKBAE~?", ROBOT_FIRST)
    family.type("rak?")
    family.click(family.die("K"), "Pause", hasty=True)
    game = family.window.screens[-2].controller
    family.wait(100)
    assert (game.shown.attempt.word, len(game.match.events)) == ("", 1)


def test_skipping_ahead_stops_at_the_computers_score(family):
    family.word_dice(players=ROBOT_FIRST)
    family.wait(0.5)
    family.press("Return", hasty=True)
    for _ in range(30):
        family.wait(0.01)
    assert family.game.shown.phase is Phase.SCORED


def test_a_double_press_on_skip_ahead_leaves_the_computers_score_on_show(family):
    family.word_dice(players=ROBOT_FIRST)
    family.wait(0.5)
    family.press("Return", hasty=True)
    for _ in range(30):
        family.wait(0.01)
    family.press("Return", hasty=True)
    assert family.game.shown.phase is Phase.SCORED


def test_skipping_ahead_never_spends_the_next_persons_turn(family):
    family.lucky_box([("111111111",)] * 3, "223344556", ROBOT_FIRST)
    family.wait(0.5)
    for _ in range(20):
        family.press("Return", hasty=True)
        family.wait(0.03)
    assert (family.game.shown.active, family.game.shown.hand.sheet.played) == (1, 0)


def test_round_by_round_the_computer_gives_no_number_away(family):
    heard = []
    family.app.services.speaker.played.connect(lambda sound, step: heard.append(sound))
    table = family.lucky_box([], "123456789", ROBOT_FIRST, round_by_round=True)
    while family.game.shown.active == 0:
        assert table.cover.isVisible() and not table.numbers.isVisible()
        assert not any(held.marks for held in family.game.shown.hands[0].sheet.cards)
        family.wait(0.01)
    assert family.game.match.state.sheets[0].played == 9 and Sound.MARKER not in heard
    assert "Pass the laptop to Ola" in family.text


def test_a_computer_takes_over_the_seat_of_someone_who_leaves_even_in_mid_word(family):
    family.word_dice("WRZTKBAE~*")
    family.type("xk")
    family.click("Pause", "Seat 0", "Leave", "A computer plays on: Expert", "Go on")
    assert TakeOver(0, "expert") in family.game.match.events
    wait_for(family, lambda: family.game.shown.phase is Phase.SCORED)
    assert family.game.shown.scores[0] >= 20


def test_a_computers_turn_goes_on_after_a_restart(family):
    family.lucky_box([], "123456789", ROBOT_FIRST)
    wait_for(family, lambda: family.game.shown.hand.chain)
    family.restart()
    family.click("Lucky Box: Continue", "Go on")
    wait_for(family, lambda: family.game.shown.active == 1)
    assert family.game.match.state.sheets[0].played == 1


def test_word_hints_give_the_length_then_the_first_letter_then_the_word(family):
    table = family.word_dice("WRZTKBAE~Q")
    word, said = hint_word(family.game.shown.throw).word, []
    for _ in range(3):
        family.press("F2")
        said.append(table.headline.text())
    assert said[0] == f"Hint: look for {len(word)} letters"
    assert said[1].endswith(f"starting with {word[0].upper()}") and word.upper() in said[2]
    assert not table.hint.isEnabled()
    assert family.game.match.events.count(Hint(0)) == 1
    family.click("Back", "History")
    assert family.screen.list.rows[0].entry.note.startswith("No record (hints)")


def test_a_hint_does_not_lead_to_a_word_that_is_no_better(family):
    table = family.word_dice("WRZTKBAE~Q")
    family.type(hint_word(family.game.shown.throw).word)
    family.press("Return")
    family.press("F2")
    assert table.headline.text() == "Hint: no everyday word beats yours"
    assert not table.hint.isEnabled()


def test_only_a_person_is_told_to_take_their_time(family):
    family.word_dice(players=[ROBOT_FIRST[0], Player("Ola", helps=Helps(no_clock=True))])
    assert family.game.shown.bot_turn and "Take your time" not in family.text
    wait_for(family, lambda: not family.game.shown.bot_turn)
    assert "Take your time" in family.text


def test_card_hints_give_the_card_then_the_square_a_reason_and_the_expected_score(family):
    table = family.lucky_box(
        [("123456789", "star - - - - -"), ("999999999",), ("999999999",)], "123456789"
    )
    for square in (0, 1):
        family.click(family.square(0, square), "Done")
    family.click("Hint", "Hint")
    assert table.headline.text() == "Hint: look at this card" and "Card 1" in table.spoken()
    family.click("More help")
    reason = "It earns a first star: 1 point instead of 0."
    assert table.aside.text().startswith(f"{reason} Expected final score: ")
    assert table.one_hand.pointer.geometry().contains(family.middle(family.square(0, 2)))
    family.click(family.square(0, 2))
    assert (
        family.game.match.events[-1] == Mark(0, 200, 2) and not table.one_hand.pointer.isVisible()
    )


def test_erasing_a_mark_does_not_erase_the_fact_of_a_hint(family):
    family.lucky_box([("123456789", "5 - - - - -")], "123456789")
    for square in (0, 1):
        family.click(family.square(0, square), "Done")
    family.click(family.square(0, 2), "Hint", "Hint", "Erase")
    assert isinstance(family.screen, Table) and family.game.match.state.seating.hinted == {0}

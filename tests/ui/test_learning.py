"""Lessons, rule books, and symbols that explain themselves."""

import sys

import pytest
from PySide6.QtTest import QTest

from game.lucky_box.events import BonusMark
from game.lucky_box.host.intents import Erased
from tests.ui.support.family import CTRL, LEFT, PLAIN
from ui.views.setup.setup import Setup

GAMES = ["Word Dice", "Lucky Box"]


def follow_the_arrow(family, until=None):
    guide, lesson = family.screen.add_on, family.screen.add_on.lesson
    for _ in range(80):
        if lesson.over or lesson.at == until:
            return
        family.settle()
        assert guide.pointer.isVisible()
        assert guide.pointer.geometry().contains(family.middle(guide.target()))
        family.click(guide.target())
    raise AssertionError("the lesson is stuck")


def learn_in_polish(family):
    family.click("Word Dice: Play together", "Words: Polish", "Learn to play")


def test_the_english_lesson_teaches_y_and_no_ogonek(family):
    family.click("Word Dice: Learn to play")
    follow_the_arrow(family, until=7)
    assert "Y is a consonant as well as a vowel" in family.text and "ogonek" not in family.text
    follow_the_arrow(family)
    turns = family.game.shown.turns
    assert [(t.word, t.score.total) for t in turns] == [("program", 12), ("yachts", 8)]
    family.click("Play a real game", "Start")
    assert family.game.match.options.language == turns[0].throw.language == "en"


def test_the_word_dice_lesson_has_the_player_do_each_thing(family):
    learn_in_polish(family)
    follow_the_arrow(family, until=5)
    assert all(map(family.game.shown.attempt.counts, ["park", "gram", "program"]))
    assert family.game.shown.rerolls == 1
    follow_the_arrow(family)
    assert [(t.word, t.score.total) for t in family.game.shown.turns] == [
        ("program", 12),
        ("żółw", 18),
    ]


def test_the_word_dice_lesson_can_be_typed(family):
    learn_in_polish(family)
    for typed in ["", "park", "?tgram", "program", None, "", "ba~k", "żo~l~w", None]:
        family.type(typed or "")
        family.press("Return", modifier=CTRL if typed is None else PLAIN)
    assert family.screen.add_on.lesson.over


def test_the_lucky_box_lesson_has_the_player_do_each_thing(family):
    family.settings.set("quick_solo", True)
    family.click("Lucky Box: Learn to play")
    erased = []
    family.game.happened.connect(lambda effect: isinstance(effect, Erased) and erased.append(True))
    follow_the_arrow(family)
    sheet = family.game.shown.hand.sheet
    assert (sheet.lightning, sheet.stars, erased) == (4, 1, [True])
    assert sheet.held(1).complete and sheet.moons == 1
    bonuses = [event.bonus for event in family.game.match.events if isinstance(event, BonusMark)]
    assert bonuses == ["5", "?", "4"]


def test_the_lucky_box_lesson_can_be_played_by_keyboard(family):
    family.click("Lucky Box: Learn to play")
    family.press("Tab", *["Return"] * 22)
    assert family.screen.add_on.lesson.over


def test_going_astray_cannot_spoil_the_word_lesson(family):
    learn_in_polish(family)
    family.click("Throw the dice", "End turn")
    family.click(family.die("?"))
    assert family.bubble == "In this lesson, go on here"
    family.click(family.die("T"), family.die("*"), "Q")
    family.type("xx")
    assert "not the lesson's word" in family.text
    follow_the_arrow(family, until=7)
    family.type("bak")
    assert family.screen.add_on.target() is family.die("~")
    follow_the_arrow(family)
    assert family.game.match.state.scores == (30,)


def test_going_astray_cannot_spoil_the_lucky_box_lesson(family):
    family.click("Lucky Box: Learn to play")
    family.click(family.screen.one_hand.hand.offered[4])
    assert family.game.shown.hand.picked == ()
    follow_the_arrow(family, until=1)
    family.click(family.square(2, 0))
    follow_the_arrow(family, until=2)
    family.click("Erase")
    follow_the_arrow(family)
    assert family.game.shown.hand.sheet.stars == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_repeated_skipped_or_leads_into_a_real_game(family, game):
    family.click(f"{game}: Learn to play")
    follow_the_arrow(family)
    family.click("Repeat the lesson")
    assert family.screen.add_on.lesson.at == 0
    family.click("Skip the lesson")
    assert isinstance(family.screen, Setup)
    family.click("Learn to play")
    follow_the_arrow(family)
    family.click("Play a real game", "Start")
    assert family.screen.add_on.beside_seats is None and family.screen.title.text() == game


def test_the_rules_are_one_click_from_the_table_and_state_the_rulings(family):
    table = family.lucky_box([], "123456789")
    family.click("Rules", "Bonuses")
    printed, ours = family.text.split("Our ruling: ")
    assert "can't be saved" in printed and ours.startswith("A bonus mark must be used")
    family.click("Keys")
    assert ("⌘Z" if sys.platform == "darwin" else "Ctrl+Z") in family.text
    family.press("Escape")
    assert family.screen is table


def test_a_symbol_explains_itself_on_hover(family, lingering, qtbot):
    table = family.lucky_box([("123456789", "moon - - - - -")], "123456789")
    QTest.mouseMove(
        family.window.windowHandle(), family.middle(table.one_hand.hand.cards[0].bonuses[0])
    )
    qtbot.waitUntil(lambda: family.bubble is not None)
    assert "for a moon" in family.bubble


def test_a_symbol_explains_itself_when_the_arrow_keys_reach_it(family, qtbot):
    family.lucky_box([("123456789", "? - - - - -")], "123456789")
    family.press("Tab", "Right", "Right", "Right")
    qtbot.waitUntil(lambda: family.bubble is not None)
    assert family.bubble == "Fill this line to mark any free square"


def test_a_resting_finger_explains_a_die_without_playing_it(family, lingering, qtbot):
    family.word_dice("SKBDFGOE~?")
    handle, at = family.window.windowHandle(), family.middle(family.die("?"))
    finger = QTest.createTouchDevice()
    QTest.touchEvent(handle, finger).press(0, at, handle).commit()
    qtbot.waitUntil(lambda: family.bubble is not None)
    QTest.touchEvent(handle, finger).release(0, at, handle).commit()
    assert "Re-roll any one die" in family.bubble and not family.game.shown.attempt.choosing_die


def test_a_slow_click_is_still_a_click(family, lingering, qtbot):
    family.word_dice("WKBDFGOE~?")
    handle, at = family.window.windowHandle(), family.middle(family.die("W"))
    QTest.mousePress(handle, LEFT, PLAIN, at)
    qtbot.waitUntil(lambda: family.bubble is not None)
    QTest.mouseRelease(handle, LEFT, PLAIN, at)
    assert family.game.shown.attempt.word == "w"

"""Putting a word together."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.support.family import CTRL, LEFT, PLAIN

pytestmark = pytest.mark.quick


def gap(family, index):
    """The point between two letters of the rack."""
    board = family.screen.board
    places = family.game.shown.attempt.laying.places
    die = board.dice[places[index].die]
    return die.mapTo(family.window, QPoint(2, die.height() // 2))


def in_rack(family, die):
    return family.screen.board.rack.rect.contains(QPointF(die.pose.x, die.pose.y))


def test_typing_moves_the_dice_into_the_rack_in_order(family):
    family.word_dice("SKBDFGOE~?")
    family.type("kos")
    k, o, s = (family.die(face) for face in "KOS")
    assert all(in_rack(family, die) for die in (k, o, s))
    assert k.x() < o.x() < s.x()
    assert not in_rack(family, family.die("B"))
    assert "3 letters: worth 5 if it counts." in family.text


def test_a_word_is_clicked_together_and_a_click_takes_a_die_back(family):
    family.word_dice("SKBDFGOE~?")
    family.click(*map(family.die, "KOBS"), family.die("B"))
    assert family.game.shown.attempt.word == "kos"


def test_dice_are_dragged_in_reordered_and_dragged_out(family):
    table = family.word_dice("SKBDFGOE~?")
    family.type("kb")
    family.drag(family.die("O"), gap(family, 1))
    family.drag(family.die("S"), gap(family, 0))
    assert family.game.shown.attempt.word == "skob"
    family.drag(
        family.die("K"), table.board.mapTo(family.window, table.board.rack.centre.toPoint())
    )
    assert family.game.shown.attempt.word == "sobk"
    family.drag(family.die("B"), table.board.mapTo(family.window, QPoint(60, 60)))
    assert family.game.shown.attempt.word == "sok"


def test_a_die_dropped_nowhere_goes_back_to_its_place(family):
    table = family.word_dice("SKBDFGOE~?")
    before = family.die("K").pose
    family.drag(family.die("K"), family.middle(table.time))
    assert (family.die("K").pose, family.game.shown.attempt.word) == (before, "")


def test_the_caret_edits_the_middle_of_a_word(family):
    family.word_dice("SKBDFGOE~?")
    family.type("kbs")
    family.press("Left", "Backspace")
    family.type("o")
    assert family.game.shown.attempt.word == "kos"
    family.press("Home", "Delete")
    assert family.game.shown.attempt.word == "os"


def test_a_typed_m_turns_the_w_over(family):
    family.word_dice("WKBDFGOE~?")
    family.type("dom")
    assert (family.die("W").shown.letter, family.die("W").shown.other) == ("m", "w")


def test_the_mouse_alone_turns_a_die_attaches_the_ogonek_and_picks_a_jokers_letter(family):
    family.word_dice("NOMBDFGE~*")
    family.click(family.die("N"), "Change N to another letter", "Ż")
    family.click(family.die("O"), "Change O to Ó", family.die("*"), "Ł")
    family.click(family.die("M"), "Change M to W", "Check word")
    assert "Best so far: żółw 2 + 8 ogonek = 10" in family.text


def test_the_ogonek_is_clicked_or_dropped_onto_its_letter(family):
    family.word_dice("BKSDFGAE~?")
    family.click(family.die("B"), family.die("~"))
    assert "needs an A, C, E" in family.bubble
    family.click(*map(family.die, "AK~"))
    assert family.game.shown.attempt.word == "bąk"
    assert family.die("A").geometry().intersects(family.die("~").geometry())
    family.click(family.die("~"))
    assert family.game.shown.attempt.word == "bak"
    family.drag(family.die("~"), family.middle(family.die("A")))
    assert family.game.shown.attempt.word == "bąk"


def test_a_joker_gives_way_to_the_real_letter(family):
    family.word_dice("SKBDFGOE#?")
    family.click(family.die("#"))
    assert not family.pieces("O")
    family.click("K")
    assert in_rack(family, family.die("K"))
    assert not in_rack(family, family.die("#"))
    family.type("ot")
    assert family.die("#").shown.letter == "t"


@pytest.mark.parametrize("typed", ["bąk", "BĄK", "ba\u0328k", "BA\u0328K", "ba~k", "b ą1k"])
def test_polish_letters_arrive_in_any_form(family, typed):
    family.word_dice("BKSDFGAE~?")
    family.type(typed)
    assert family.game.shown.attempt.word == "bąk"


def test_windows_altgr_is_a_letter_but_ctrl_alone_is_not(family):
    family.word_dice("BKSDFGAE~?")
    family.type("ą", CTRL | Qt.KeyboardModifier.AltModifier)
    family.type("k", CTRL)
    assert family.game.shown.attempt.word == "ą"


@pytest.mark.parametrize("keys", [[], ["Tab"]])
def test_an_input_method_delivers_wherever_the_focus_is(family, keys):
    family.word_dice("BKSDFGAE~?")
    family.press(*keys)
    event = QInputMethodEvent()
    event.setCommitString("Ba\u0328k")
    assert QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert family.game.shown.attempt.word == "bąk"


def test_a_held_letter_lays_one_die(family):
    family.word_dice("SKBDFGOE~?")
    family.hold("K", "k")
    assert family.game.shown.attempt.word == "k"


def test_an_eleventh_letter_is_turned_away(family):
    family.word_dice("SKBDFGOE~?")
    family.type("abcdefghijk")
    assert family.game.shown.attempt.word == "abcdefghij"
    assert family.bubble == "Ten dice make ten letters at most"


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("ps", "too short"),
        ("pasek", "No die is left for E and K"),
        ("zus", "abbreviation"),
        ("psa", "psa is a form of pies"),
        ("spzua", "not in the word list"),
    ],
)
def test_a_refused_word_says_why_and_costs_nothing(family, word, reason):
    family.word_dice("PSZDFGAU??")
    family.type(word)
    family.press("Return")
    assert reason in family.text
    assert (family.game.shown.scores, family.game.shown.attempt.word) == ((0, 0), word)


def test_escape_clears_the_rack_and_never_pauses_it(family):
    family.word_dice("SKBDFGOE~?")
    family.type("kos")
    family.press("Escape")
    assert family.game.shown.attempt.word == ""
    family.press("Escape")
    assert "Paused" not in family.text
    family.press("F4")
    assert "Paused" in family.text


def test_the_letter_picker_follows_the_window_as_it_shrinks(family):
    family.window.resize(1900, 1200)
    table = family.word_dice("WRZTKBAE~*")
    family.click(family.die("*"))
    family.window.resize(1024, 530)
    family.settle()
    picker = table.picker
    assert picker.isVisible() and table.board.geometry().contains(picker.geometry())


def test_a_die_goes_back_to_its_place_after_a_pause_in_mid_drag(family):
    family.word_dice("WRZTKBAE~*")
    die, handle = family.die("K"), family.window.windowHandle()
    pose, start = die.pose, family.middle(die)
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(handle, start + QPoint(0, 60))
    assert die.pose != pose
    family.press("F4")
    QTest.mouseRelease(handle, LEFT, PLAIN, QPoint(5, 5))
    family.click("Go on")
    assert die.pose == pose

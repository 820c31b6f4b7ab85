"""Input methods, dead keys, shortcuts and held keys. `telex.py` tries them with a real IBus."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.ui.support.family import CTRL, PLAIN
from ui.widgets.controls.held_keys import HeldKeys
from ui.widgets.controls.text_field import TextField

Query = Qt.InputMethodQuery


def compose(held="", done="", replacing=(0, 0)):
    event = QInputMethodEvent(held, [])
    event.setCommitString(done, *replacing)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def ask(query):
    event = QInputMethodQueryEvent(query)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    return event.value(query)


def word(family):
    return family.game.shown.attempt.word


def test_uncommitted_letters_lie_in_the_rack_and_count_when_time_ends(family):
    family.word_dice("TNKDFGAE??", language="en")
    for held in ("t", "ta", "tan", "tanf", "tan", "tank"):
        compose(held)
        assert word(family) == held
    family.wait(61)
    assert family.game.shown.scores == (6, 0)


def test_a_commit_takes_the_place_of_what_was_held_at_the_caret(family):
    family.word_dice("SKBDFGOE~?")
    family.type("ks")
    family.press("Left")
    compose("oo")
    assert (ask(Query.ImSurroundingText), ask(Query.ImCursorPosition)) == ("ks", 1)
    compose("e", done="o")
    assert word(family) == "koes"
    compose()
    assert word(family) == "kos"


@pytest.mark.parametrize("held", ["", "x"])
def test_a_replacement_range_is_honoured(family, held):
    family.word_dice("SKBDFGOE~?")
    compose(held, done="ko")
    compose(done="ó", replacing=(-1, 1))
    assert word(family) == "kó"


def test_a_click_ends_the_composition_and_keeps_its_letters(family):
    family.word_dice("SKBDFGOE~?")
    compose("ko")
    family.click(family.die("S"))
    compose("e")
    assert word(family) == "kose"


def test_a_waiting_dead_key_is_not_the_ogonek(family):
    family.word_dice("SKBDFGOE~?")
    family.type("ko")
    compose("~")
    assert word(family) == "ko"


@pytest.mark.parametrize("keys", [[], ["Tab"]])
def test_polish_words_ask_for_plain_keys_wherever_the_focus_is(family, keys):
    family.word_dice("SKBDFGOE~?")
    family.press(*keys)
    assert ask(Query.ImHints) & Qt.InputMethodHint.ImhHiddenText.value


def test_a_keyboard_that_rewrites_letters_is_pointed_out(family):
    family.word_dice("LSBDFGAE~?")
    family.type("lą")
    assert family.bubble is None
    family.press("Backspace")
    family.type("á")
    assert family.bubble == "No word here has Á. If Telex is on, switch the keyboard."


@pytest.mark.parametrize(
    ("key", "text", "letter"),
    [
        ("Dead_Acute", "o", "ó"),
        ("Dead_Ogonek", "A", "ą"),
        ("Dead_Stroke", "l", "ł"),
        ("Multi_key", ".z", "ż"),
        ("Multi_key", "e,", "ę"),
    ],
)
def test_dead_keys_work_with_the_input_method_off(family, key, text, letter):
    family.word_dice("SKBDFGOE~?")
    family._send(QKeyEvent(QEvent.Type.KeyPress, getattr(Qt.Key, f"Key_{key}"), PLAIN))
    family.type(text + "k")
    assert word(family) == letter + "k"


def test_shortcuts_lay_no_letters_but_a_macs_option_key_does(family):
    family.word_dice("SKBDFGOE~?")
    family.type("s", Qt.KeyboardModifier.AltModifier)
    family.type("t", Qt.KeyboardModifier.MetaModifier)
    family.type("ś", Qt.KeyboardModifier.AltModifier)
    assert word(family) == "ś"


def test_a_word_can_be_pasted(family):
    family.word_dice("SKBDFGOE~?")
    QGuiApplication.clipboard().setText(" Kos\nand more")
    family.press("V", modifier=CTRL)
    assert word(family) == "kos"


def test_a_name_that_is_being_composed_is_not_empty(family):
    family.click(family.screen.gold())
    field = next(each for each in family.screen.findChildren(TextField) if each.isVisible())
    family.write(field, "")
    assert "Type a name" in family.text
    compose("Minh")
    assert "Type a name" not in family.text
    compose(done="Minh")
    assert field.text() == "Minh"


@pytest.mark.parametrize(
    ("times", "presses"),
    [
        pytest.param([0, 660, 660, 700, 700, 740, 741, 760], 1, id="held"),
        pytest.param([0, 150, 200, 350, 400, 450], 3, id="by a finger"),
        pytest.param([0, 0, 0, 0, 1, 1], 3, id="in a program's burst"),
    ],
)
def test_repeats_that_x11_passes_off_as_presses_are_dropped(qapp, times, presses):
    class Timed(QKeyEvent):
        def timestamp(self):
            return 5000 + self.at

    keys, passed = HeldKeys(), 0
    for count, at in enumerate(times):
        kind = QEvent.Type.KeyRelease if count % 2 else QEvent.Type.KeyPress
        event = Timed(kind, Qt.Key.Key_Return, PLAIN, 36, 0, 0)
        event.at = at
        passed += not keys.eventFilter(keys, event) and not count % 2
    assert passed == presses

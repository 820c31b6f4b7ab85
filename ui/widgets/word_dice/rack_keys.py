"""Typing into a rack: keys, the clipboard, and input methods."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple, cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QInputMethodEvent,
    QInputMethodQueryEvent,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QApplication, QWidget

from game.host.intents import Intent
from game.word_dice.dice import DICE
from game.word_dice.host.intents import MoveCaret, RemoveLetter, ReplaceLetters, TypeLetters
from game.word_dice.host.rack import Rack
from game.word_dice.laying import Throw
from game.words.language import ALPHABET, normalise
from game.words.other import is_gap
from ui.i18n import tr
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.plain_keys import PLAIN_HINTS, DeadKeys, is_command


class OpenRack(NamedTuple):
    rack: Rack
    # The letters of a language that is typed with plain keys. None leaves the input method on.
    alphabet: str | None

    @classmethod
    def of(cls, rack: Rack, throw: Throw) -> "OpenRack":
        return cls(rack, None if throw.other else ALPHABET[throw.language])


def rubbing_out(rack: Rack) -> Intent:
    """A space or a hyphen goes first, and leaves its letter."""
    at, before = rack.caret - 1, rack.tiles[rack.caret - 1].text if rack.caret else ""
    if before and is_gap(before[-1]):
        return ReplaceLetters(at, rack.caret, before[:-1])
    return RemoveLetter(at)


class RackKeys(QObject):
    """Turns typing anywhere on a screen into edits of one rack.

    Text that an input method has not yet committed is laid like any other, and replaced as it
    changes. So it shows, is saved, and counts when time ends.

    The screen passes its key presses to `key`, and calls `follow` whenever it is filled.
    `rack` gives None while nobody may type. `shortcut` may take a text for something else.
    """

    def __init__(
        self,
        screen: QWidget,
        anchor: QWidget,
        rack: Callable[[], OpenRack | None],
        act: Callable[[Intent], object],
        shortcut: Callable[[str], bool] = lambda text: False,
    ) -> None:
        super().__init__(screen)
        self._screen, self._anchor = screen, anchor
        self._rack, self._act, self._shortcut = rack, act, shortcut
        self._dead_keys = DeadKeys(self)
        # Where the uncommitted letters start, and the rack as they left it. They end at its caret.
        self._composing: tuple[int, Rack] | None = None
        # The uncommitted text that was last laid. It is kept after its composition has been ended.
        self._held = ""
        self._busy = self._watching = False
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow_focus)

    def follow(self) -> None:
        """Ends a composition if a click, the clock or a pause has changed the rack under it."""
        if self._busy:
            return
        now = self._rack()
        if self._composing and (now is None or now.rack != self._composing[1]):
            self._composing = None
            self._busy = True
            QGuiApplication.inputMethod().reset()
            self._busy = False
        self._ask_for_text(QApplication.focusWidget())

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key was one for the word."""
        if not (now := self._rack()):
            return False
        rack, key, text = now.rack, event.key(), event.text()
        carets: dict[int, int] = {
            Qt.Key.Key_Left: rack.caret - 1,
            Qt.Key.Key_Right: rack.caret + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(rack.word),
        }
        if event.matches(QKeySequence.StandardKey.Paste):
            if not event.isAutoRepeat():
                self._paste()
        elif key == Qt.Key.Key_Backspace:
            self._act(rubbing_out(rack))
        elif key == Qt.Key.Key_Delete:
            self._act(RemoveLetter(rack.caret))
        elif key in carets and self._screen.hasFocus():
            self._act(MoveCaret(carets[key]))
        elif text == " " and now.alphabet is None and rack.caret and self._screen.hasFocus():
            self._act(TypeLetters(text))
        elif text.strip() and text.isprintable() and not is_command(event):
            if not event.isAutoRepeat() and not self._shortcut(text):
                self._type(text)
        else:
            return False
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            if not self._busy and (now := self._rack()):
                self._compose(event, now)
            return self._busy or self._rack() is not None
        if isinstance(event, QInputMethodQueryEvent) and (now := self._rack()):
            self._answer(event, cast(QWidget, watched), now.rack)
            return True
        return False

    def _follow_focus(self, before: QWidget | None, now: QWidget | None) -> None:
        if before:
            before.removeEventFilter(self)
            before.removeEventFilter(self._dead_keys)
        # Qt has had the input method commit what it held, or drop it.
        self._composing, self._watching = None, False
        self._ask_for_text(now)

    def _ask_for_text(self, focused: QWidget | None) -> None:
        """Dead keys and input methods deliver only to a focused widget that asks for them."""
        if not focused or not self._screen.isAncestorOf(focused):
            return
        now = self._rack()
        if now is None and not self._watching:
            return
        if not self._watching:
            self._watching = True
            focused.installEventFilter(self)
            focused.installEventFilter(self._dead_keys)
        composed = now is not None and now.alphabet is None
        hints = Qt.InputMethodHint.ImhNoPredictiveText if composed else PLAIN_HINTS
        enabled = Qt.WidgetAttribute.WA_InputMethodEnabled
        if hints != focused.inputMethodHints() or not focused.testAttribute(enabled):
            focused.setInputMethodHints(hints)
            focused.setAttribute(enabled)
            # Qt asks again whether the input method is wanted only when told that this has changed.
            QGuiApplication.inputMethod().update(Qt.InputMethodQuery.ImQueryAll)

    def _type(self, text: str) -> None:
        self._act(TypeLetters(text))
        self._screen.setFocus()
        self._doubt(text)

    def _paste(self) -> None:
        # Enough for any word and its marks. A whole page would hold the table up.
        line = QGuiApplication.clipboard().text().strip()[: 5 * DICE].partition("\n")[0]
        self._type(line)

    def _compose(self, event: QInputMethodEvent, now: OpenRack) -> None:
        done, held = event.commitString(), event.preeditString()
        laid = self._held
        if not (self._composing or held or event.replacementLength()):
            self._held = "" if done else laid
            # IBus can commit a word after the Enter that ended it, when the rack is another's.
            if done and done != laid and not self._shortcut(done):
                self._type(done)
            return
        self._held = held
        start = self._composing[0] if self._composing else now.rack.caret
        # A dead key shows its accent while it waits, and `~` would be taken for the ogonek.
        held = held if any(map(str.isalpha, held)) else ""
        self._busy = True
        try:
            if event.replacementLength():
                self._act(ReplaceLetters(start, now.rack.caret, ""))
                first = max(0, start + event.replacementStart())
                last = start + event.replacementStart() + event.replacementLength()
                self._act(ReplaceLetters(first, last, done))
                start = self._caret()
            elif done:
                self._act(ReplaceLetters(start, now.rack.caret, done))
                start = self._caret()
            self._act(ReplaceLetters(start, self._caret(), held))
        finally:
            self._busy = False
        after = self._rack()
        self._composing = (start, after.rack) if held and after else None
        self._doubt(done + held)

    def _caret(self) -> int:
        now = self._rack()
        return now.rack.caret if now else 0

    def _doubt(self, text: str) -> None:
        """Some keyboards can't be asked for plain keys, such as UniKey on Windows."""
        now = self._rack()
        if now is None or now.alphabet is None:
            return
        for letter in normalise(text):
            marked = letter == "đ" or unicodedata.decomposition(letter)
            if letter.isalpha() and marked and letter not in now.alphabet:
                advice = tr("No word here has {letter}. If Telex is on, switch the keyboard.")
                remark(self._anchor, advice.format(letter=letter.upper()))
                return

    def _answer(self, event: QInputMethodQueryEvent, focused: QWidget, rack: Rack) -> None:
        start = self._composing[0] if self._composing else rack.caret
        corner = focused.mapFromGlobal(self._anchor.mapToGlobal(QPoint()))
        query = Qt.InputMethodQuery
        answers = {
            query.ImEnabled: True,
            query.ImHints: focused.inputMethodHints().value,
            query.ImSurroundingText: rack.word[:start] + rack.word[rack.caret :],
            query.ImCursorPosition: start,
            query.ImAnchorPosition: start,
            query.ImCursorRectangle: QRect(corner, self._anchor.size()),
        }
        for question, answer in answers.items():
            event.setValue(question, answer)

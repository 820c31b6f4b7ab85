"""Shortcuts, and their names as this computer's keyboard has them."""

import sys
from typing import Final

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# Laptops, and Macs above all, use the function keys for brightness and sound, so each has a twin.
# On a Mac, Qt's Ctrl is Command, and Command+H is the system's.
RULES: Final = ("F1", "Ctrl+R")
HINT: Final = ("F2", "Ctrl+I")
STATE_OF_PLAY: Final = ("F3", "Ctrl+T")
PAUSE: Final = ("F4", "Ctrl+P")
FULL_SCREEN: Final = ("F11", "Ctrl+Shift+F")


def is_press_of(event: QKeyEvent, keys: tuple[str, ...]) -> bool:
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(QKeyCombination(held, Qt.Key(event.key())))
    return not event.isAutoRepeat() and pressed in map(QKeySequence, keys)


def key_name(keys: str) -> str:
    """Of a shortcut written as on a PC: a Mac's name for "Ctrl+Z" is "⌘Z"."""
    if sys.platform != "darwin":
        return keys
    # To Qt, Enter is the key on the number pad.
    sequence = QKeySequence(keys.replace("Enter", "Return"))
    return sequence.toString(QKeySequence.SequenceFormat.NativeText)


def all_names(keys: tuple[str, ...]) -> str:
    return ", ".join(map(key_name, keys))


def handiest_name(keys: tuple[str, ...]) -> str:
    return key_name(keys[-1] if sys.platform == "darwin" else keys[0])


def control_key() -> str:
    return key_name("Ctrl+A").removesuffix("A").removesuffix("+")

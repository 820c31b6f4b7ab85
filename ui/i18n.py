"""The window's language."""

from functools import cache
from typing import Final

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from resources import resource

# Each in its own words, so that anyone can find theirs.
WINDOW_LANGUAGES: Final = {"en": "English", "pl": "Polski", "vi": "Tiếng Việt"}

_installed: list[str] = []


def tr(text: str, meaning: str | None = None, n: int = -1) -> str:
    """Qt's translation call, in one context, so that a sentence is translated once."""
    return QCoreApplication.translate("", text, meaning, n)


def system_language() -> str:
    preferred = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in WINDOW_LANGUAGES), "en")


def current_language() -> str:
    return _installed[0] if _installed else "en"


def speak(language: str) -> bool:
    """Switch the window's language. Returns whether that changed anything."""
    if _installed == [language]:
        return False
    if _installed:
        QCoreApplication.removeTranslator(_translator(_installed.pop()))
    QCoreApplication.installTranslator(_translator(language))
    _installed.append(language)
    return True


def signed(points: int, *, plus: bool = False) -> str:
    """A number with a real minus sign."""
    return (f"{points:+}" if plus and points else str(points)).replace("-", "−")


def points_in_words(points: int) -> str:
    # Qt reads a negative count as no count at all.
    size = abs(points)
    return "−" * (points < 0) + tr("%n point(s)", None, size)


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])


@cache
def _translator(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(resource("translations", f"{language}.qm")))
    return translator

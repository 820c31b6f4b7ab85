"""Words about the players of any game."""

import re

from PySide6.QtCore import QTextBoundaryFinder

from game.core.players import Level
from ui.i18n import tr


def level_name(level: Level) -> str:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "expert": tr("Expert")}[level]


def child_meaning() -> str:
    return tr("No clock, no penalty, any word, easy hints, and at first a head start.")


def initial(name: str) -> str:
    # "Player 1" and "Player 2" differ only at the end.
    if numbered := re.search(r" (\d\d?)$", name):
        return numbered[1]
    letters = "".join(character for character in name if character.isalnum())
    end = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, letters).toNextBoundary()
    return letters[: max(0, end)].upper()[:2]

"""Dice in a line, to be looked at."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from game.word_dice.dice import DICE
from game.word_dice.laying import Laying, Place, Throw
from ui.theme import colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.word_dice.faces import Print, draw_die
from ui.wording.dice import face_name


def print_of(throw: Throw, place: Place) -> Print | None:
    if place.die is None:
        return None
    return Print(throw.faces[place.die], place.letter, ogonek=place.ogonek is not None)


def prints_of(throw: Throw, laying: Laying) -> list[Print]:
    return [shown for place in laying.places if (shown := print_of(throw, place))]


def draw_dice_row(painter: QPainter, area: Area, prints: Sequence[Print], most: float) -> None:
    for shown, place in zip(prints, area.columns(len(prints), 0, most), strict=True):
        draw_die(painter, place.centre, min(place.w * 0.88, place.h * 0.82), 0, shown)


def spoken_dice(prints: Sequence[Print]) -> str:
    return ", ".join(
        " ".join(dict.fromkeys([face_name(p.face), p.letter.upper() or face_name(p.face)]))
        for p in prints
    )


class DiceRow(Label):
    _prints = Drawn[Sequence[Print]](())

    def show_dice(self, prints: Sequence[Print]) -> None:
        self._prints = prints
        self.say(spoken_dice(prints))

    def draw(self, painter: QPainter) -> None:
        draw_dice_row(painter, Area.of(self), self._prints, min(px(130), self.height()))


class LaidWord(DiceRow):
    """On a rack, from its left end."""

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(14), colour.rack)
        fill(painter, area.inset(px(5)), px(10), colour.rack_floor)
        pitch = min((area.w - px(16)) / DICE, area.h - px(8))
        draw_dice_row(
            painter, area.inset(px(8), 0).left(pitch * len(self._prints)), self._prints, pitch
        )

"""Entering the faces of the family's own dice."""

from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.errors import BadInput
from game.core.progress import Progress
from game.files.dice_sets import parse_die, preview_dice, save_dice
from game.files.reading import Reading
from game.word_dice.dice import DICE, SIDES, SPECIALS, DiceSet, Faces
from game.words.language import Language
from ui.controllers.services import Services
from ui.controllers.word_dice.editors import OwnDiceController
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.views.more.editor import Editor
from ui.views.more.import_preview import Contents
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.button import Button, Choice, line_up_right
from ui.widgets.controls.plain_keys import take_plain_keys
from ui.widgets.controls.text_field import TextField
from ui.widgets.controls.tile_list import Tiles
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.word_dice.faces import Print, draw_die
from ui.wording.dice import face_name
from ui.wording.refusals import refusal
from ui.wording.word_dice import languages


class _DieRow(Canvas):
    faces = Drawn[Faces](())

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.field = TextField(self)
        take_plain_keys(self.field)
        self.hint = Label(self, Style(16, Weight.BOLD, "warning"))

    def arrange(self) -> None:
        area = Area.of(self).inset(px(10), 0)
        area.left(px(170), px(12)).centred(h=target()).put(self.field)
        area.put(self.hint)

    def draw(self, painter: QPainter) -> None:
        fill(painter, Area.of(self), px(16), colour.well)
        if self.faces:
            area = Area.of(self).inset(px(10), 0)
            _draw_faces(painter, area.right(area.w - px(170) - px(12)), self.faces)


def _draw_faces(painter: QPainter, area: Area, faces: Faces) -> None:
    for face, place in zip(faces, area.columns(SIDES), strict=True):
        draw_die(painter, QPointF(place.centre), min(place.w, place.h) * 0.76, 0, Print(face))


class OwnDice(Editor[DiceSet]):
    suffix = ".txt"

    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window, "felt")
        self._box = OwnDiceController(services)
        self.languages = Choice(self)
        self.undo = Button(self, lambda: self._replace(self._box.spare), label=lambda: tr("Undo"))
        self.reset = Button(self, lambda: self._replace(None))
        self.rows = [self._make_row(die) for die in range(DICE)]
        self._legend = Label(self, Style(16, tone="soft_paper", align="centre"))
        self.languages.chosen.connect(self._choose)
        self._take_texts()

    @property
    def file_name(self) -> str:
        return f"dice-{self._box.language}"

    def read(self, path: Path, progress: Progress) -> Reading[DiceSet]:
        return preview_dice(path)

    def describe(self, taken: DiceSet) -> Contents:
        def draw(painter: QPainter, area: Area, place: int) -> None:
            fill(painter, area, px(14), colour.deep_paper)
            _draw_faces(painter, area.inset(px(8), 0), taken[place])

        names = [", ".join(map(face_name, faces)) for faces in taken]
        effect = tr("They take the place of the dice that you play with now.")
        tiles = Tiles(len(names), names.__getitem__, draw, px(330), px(82))
        return Contents(tr("Ten dice"), effect, tiles, tr("Use these dice"))

    def take(self, taken: DiceSet) -> None:
        self._replace(taken)

    def write(self, path: Path) -> None:
        save_dice(path, self._box.dice)

    def fill(self) -> None:
        self.name(tr("Our dice"), tr("Type the six faces of each die in your box."))
        self.languages.offer(tr("Words"), languages(), self._box.language)
        self.reset.say(tr("Back to the game's dice"))
        self.reset.setEnabled(self._box.own is not None)
        self.undo.setEnabled(self._box.spare not in (None, self._box.dice))
        self._legend.say("      ".join(f"{face}  {face_name(face)}" for face in SPECIALS))
        for number, (row, faces) in enumerate(zip(self.rows, self._box.dice, strict=True), 1):
            row.faces = () if row.hint.text() else faces
            row.field.setAccessibleName(tr("Faces of die {number}").format(number=number))
            row.field.show_text(row.field.text(), row.hint.text())

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(1180), 988))
        bar = area.top(target(), px(10))
        bar.left(px(320)).put(self.languages)
        line_up_right(bar, [self.undo, self.reset], px(10))
        area.bottom(line_height(16, 2), px(4)).put(self._legend)
        places = (
            row for column in area.columns(2, px(12)) for row in column.rows(DICE // 2, px(8))
        )
        put_each(self.rows, places)

    def _take_texts(self) -> None:
        for row, faces in zip(self.rows, self._box.dice, strict=True):
            row.field.setText("".join(faces))
            row.hint.say("")

    def _replace(self, dice: DiceSet | None) -> None:
        self._box.replace(dice)
        self._take_texts()
        self.refresh()

    def _choose(self, language: Language) -> None:
        self._box.language = language
        self._take_texts()
        self.refresh()

    def _edit(self, die: int, typed: str) -> None:
        try:
            self._box.change(die, parse_die(typed))
        except BadInput as error:
            error.line = None
            self.rows[die].hint.say(refusal(error))
        else:
            self.rows[die].hint.say("")
        self.refresh()

    def _make_row(self, die: int) -> _DieRow:
        row = _DieRow(self)
        row.field.textEdited.connect(lambda typed: self._edit(die, typed))
        return row

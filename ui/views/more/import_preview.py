"""What an import will take and what it passes over, before anything changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.files.reading import Reading, SkipReason
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.base import Label, show_if
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.picture import Picture
from ui.widgets.controls.tile_list import TileList, Tiles
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import icon_picture
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, line_height, shortened
from ui.wording.skipped import count_omissions, omission


@dataclass(frozen=True)
class Contents:
    """An editor's account of what was read."""

    heading: str
    # What taking it will do to the family's own.
    effect: str
    tiles: Tiles
    # The gold button's label, and whether it would change anything.
    verb: str
    changes: bool = True


class ImportPreview(TitledScreen):
    def __init__(
        self,
        window: QWidget,
        ground: str,
        file_name: str,
        reading: Reading[Any],
        describe: Callable[[Any], Contents],
    ) -> None:
        super().__init__(window, ground)
        self._file_name, self._describe = file_name, describe
        # The one on show comes first.
        self._readings = [reading, *filter(None, [reading.alternative])]
        self._heading = Label(self, Style(26, Weight.BLACK, "ink"))
        self._effect = Label(self, Style(17, tone="soft_ink"))
        self.taken = TileList(self)
        self._skipped_heading = Label(self, Style(20, Weight.BLACK))
        self.skipped = TileList(self, on_paper=False)
        self._tick = Picture(self, icon_picture("tick"))
        self._nothing_skipped = Label(self, Style(18, tone="soft_paper", align="centre"))
        self.switch = Button(self, self._read_the_other_way, icon="turn")
        self.cancel = Button(self, self.dismissed.emit, label=lambda: tr("Cancel"))
        self.take = Button(self, kind=Kind.GOLD, icon="in")

    @property
    def reading(self) -> Reading[Any]:
        return self._readings[0]

    def fill(self) -> None:
        self.name(tr("Import"), self._file_name)
        contents = self._describe(self.reading.taken)
        self._heading.say(contents.heading)
        self._effect.say(contents.effect)
        self.taken.show_tiles(contents.heading, contents.tiles)
        self.taken.setVisible(bool(contents.tiles.count))
        self._fill_skipped()
        self.switch.setVisible(len(self._readings) > 1)
        has_header = any(line.why is SkipReason.HEADER for line in self.reading.skipped_lines)
        self.switch.say(
            tr("The top line is words too") if has_header else tr("The top line names columns")
        )
        self.take.say(contents.verb, "Enter")
        self.take.setEnabled(contents.changes)

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(1240), 988))
        line_up(area.bottom(target(52), px(14)), [self.switch, self.cancel, self.take], px(170))
        self.well_area, self.paper_area = area.right(area.w * 0.33, px(18)), area
        sheet = area.inset(px(18), px(16))
        sheet.top(line_height(26)).inset(px(6), 0).put(self._heading)
        sheet.top(line_height(17), px(8)).inset(px(6), 0).put(self._effect)
        self.taken.place(sheet)
        side = self.well_area.inset(px(12), px(16))
        side.top(line_height(26), px(6)).inset(px(8), 0).put(self._skipped_heading)
        self.skipped.place(side)
        middle = side.centred(h=px(120) + line_height(18, 3))
        middle.top(px(120)).put(self._tick)
        middle.put(self._nothing_skipped)

    def _fill_skipped(self) -> None:
        found = count_omissions(self.reading)
        heading = tr("Passed over: {count}").format(count=found)
        self._skipped_heading.say(heading)
        height = line_height(15) + line_height(18) + px(20)
        self.skipped.show_tiles(
            heading, Tiles(found, self._name_omission, self._draw_omission, px(2000), height)
        )
        self.skipped.setVisible(bool(found))
        self._nothing_skipped.say(tr("Every line of the file is used."))
        show_if(not found, self._tick, self._nothing_skipped)

    def _name_omission(self, place: int) -> str:
        skipped = omission(self.reading, place)
        return f"{skipped.place}, {skipped.reason}: {skipped.text}"

    def _draw_omission(self, painter: QPainter, area: Area, place: int) -> None:
        skipped = omission(self.reading, place)
        fill(painter, area, px(14), colour.glass)
        area = area.inset(px(12), px(6))
        label = f"{skipped.place} · {skipped.reason}"
        draw_text(painter, area.top(line_height(15)), label, Style(15, Weight.BOLD, "gold_text"))
        style = Style(18)
        draw_text(painter, area, shortened(skipped.text, area.w, style), style)

    def _read_the_other_way(self) -> None:
        self._readings.reverse()
        self.refresh()

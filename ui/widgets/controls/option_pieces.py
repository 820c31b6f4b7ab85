"""The options as pieces on the table. A press on one lays its choices out beneath."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour, faded, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label, Pool, Pressable, show_if
from ui.widgets.controls.button import Button, Choice
from ui.widgets.controls.option_row import NO_OPTION, Option
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import icon_picture
from ui.widgets.drawing.icons import polygon
from ui.widgets.drawing.paint import fill, outline, well
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style, draw_text, least_width, line_height, width_of


class OptionPiece(Pressable):
    """Shows what is chosen."""

    option = Drawn(NO_OPTION)
    # The same for every piece in the row, so that their pictures stand level.
    title_lines = Drawn(1)

    @property
    def least_width(self) -> float:
        # The title may take two lines, which are seldom equally long.
        words = max(least_width(self.option.chosen), least_width(self.option.title) * 0.6)
        return max(target(), words + px(10))

    def show_option(self, option: Option) -> None:
        self.option = option
        self.setAccessibleName(f"{option.title}, {option.chosen}")

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        strength = 1 if self.isChecked() or self.hovered else 0.35
        fill(painter, area, px(16), faded(colour.glass, strength))
        if self.isChecked():
            outline(painter, area, px(16), colour.paper, max(2, px(2)))
        area = area.inset(px(3), px(4))
        words = line_height(19) + line_height(14, self.title_lines)
        if area.h - words > px(34):
            picture = self.option.picture or icon_picture(self.option.icon)
            picture(painter, area.top(area.h - words).inset(px(8), px(5)))
        area = area.centred(h=words)
        title = area.top(area.h * line_height(14, self.title_lines) / words).moved(0, px(2))
        draw_text(painter, area, self.option.chosen, Style(19, Weight.BLACK, align="centre"))
        draw_text(painter, title, self.option.title, Style(14, tone="soft_paper", align="centre"))


class OptionPieces(Canvas):
    """With fewer than two options there is nothing to pick among, and `picture` has the room."""

    chosen = Signal(str, object)

    _tray = Drawn(Area(0, 0, 0, 0))
    # Where the tray points at the piece whose choices it holds.
    _arrow = Drawn[float | None](None)

    def __init__(self, parent: QWidget, picture: Drawing) -> None:
        super().__init__(parent)
        self._options: Sequence[Option] = ()
        self._wanted = ""
        self._game_picture = picture
        self._picture = Picture(self, picture)
        self.remedy = Button(self, icon="phone")
        self._choice = Choice(self)
        self.pieces = Pool(lambda at: OptionPiece(self, lambda: self._lay_out(at)), self._choice)
        self._meaning = Label(self, Style(16, tone="soft_paper", align="centre"))
        self._choice.chosen.connect(lambda value: self.chosen.emit(self._open.field, value))

    @property
    def least_height(self) -> float:
        pieces = max(px(112), 96) if self.pieces else 0
        return pieces + _tray_height() if self._options else 0

    @property
    def _open(self) -> Option:
        return next((o for o in self._options if o.field == self._wanted), self._options[0])

    def show_options(self, options: Sequence[Option]) -> None:
        self._options = options
        for piece, option in self.pieces.pair(options if len(options) > 1 else ()):
            piece.show_option(option)
            piece.choose(option is self._open)
        show_if(bool(options), self._choice, self._meaning)
        if options:
            self._choice.offer(self._open.title, self._open.choices, self._open.current)
            self._meaning.say(self._open.meaning)
        self.remedy.say(self._open.remedy if options else "")
        self.arrange()

    def arrange(self) -> None:
        area = Area.of(self)
        self._tray = area.bottom(_tray_height(), px(8)) if self._options else area.bottom(0)
        tray = self._tray.inset(px(10), 0).centred(h=target() + line_height(16) + px(4))
        tray.bottom(line_height(16), px(4)).put(self._meaning)
        tray.centred(w=px(520)).put(self._choice)
        # The game's own picture has numbers on it, which can't shrink.
        small = self._options and area.h < max(px(130), 110) and self._open.picture
        self._picture.drawing = small or self._game_picture
        offered = bool(self.remedy.label) and area.h >= target()
        self.remedy.setVisible(offered)
        spare = area.right(area.w / 2, px(6)) if offered and self.pieces else area
        spare.centred(self.remedy.wanted_width, target(56)).put(self.remedy)
        self._picture.setVisible(not (self.pieces or offered) and area.h > px(50))
        area.put(self._picture)
        places = area.columns(len(self.pieces), px(6), px(190))
        least = [piece.least_width for piece in self.pieces]
        if places and max(least) > places[0].w:
            # In a crowded row the short words give way to the long ones.
            places = area.shares([each * area.w for each in least], px(6))
        titles = (width_of(piece.option.title, 14, Weight.PLAIN) for piece in self.pieces)
        wrapped = any(title > place.w - px(6) for title, place in zip(titles, places, strict=True))
        for piece, place in zip(self.pieces, places, strict=True):
            piece.title_lines = 1 + wrapped
            place.put(piece)
        chosen = (piece for piece in self.pieces if piece.isChecked())
        self._arrow = next((piece.x() + piece.width() / 2 for piece in chosen), None)

    def draw(self, painter: QPainter) -> None:
        if self._tray.h:
            well(painter, self._tray, px(18))
        if self._arrow is not None:
            x, y, size = self._arrow, self._tray.y, px(8)
            point = polygon((x - 1.4 * size, y), (x, y - size), (x + 1.4 * size, y))
            painter.fillPath(point, faded(colour.well, 1))

    def _lay_out(self, index: int) -> None:
        self._wanted = self._options[index].field
        self.show_options(self._options)


def _tray_height() -> float:
    return target() + line_height(16) + px(20)

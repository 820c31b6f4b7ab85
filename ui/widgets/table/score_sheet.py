"""The final scores, each by its parts, and each person's feat."""

from collections.abc import Sequence
from enum import Enum, auto
from math import pi, sin
from typing import Final

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.i18n import signed, tr
from ui.presenters.result import Line
from ui.theme import Ms, Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label, Pool
from ui.widgets.controls.button import Button, Kind
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import Curve, Tween, tween
from ui.widgets.drawing.paint import disc, fill, mix, outline, paper, placed, span
from ui.widgets.drawing.text import Style, draw_text, least_width, line_height, width_of
from ui.widgets.table.avatar import draw_avatar, draw_crown

_POP: Final = QEasingCurve(Curve.OutBack)
_COUNT: Final = QEasingCurve(Curve.OutCubic)
_SLIDE: Final = QEasingCurve(Curve.InOutCubic)
_NOTE: Final = Style(15, tone="soft_ink")
_FEAT: Final = Style(18, Weight.BOLD, "moon")


class _Feats(Enum):
    """Where they stand."""

    NOWHERE = auto()
    UNDER_THE_PARTS = auto()
    # At a crowded table the two take turns.
    IN_THEIR_PLACE = auto()


def _in_two_lines(heading: str) -> float:
    words = heading.split()
    breaks = ((words[:at], words[at:]) for at in range(len(words)))
    return min(max(width_of(" ".join(line), 15) for line in lines) for lines in breaks)


def _columns(area: Area, headings: Sequence[str]) -> tuple[Area, list[Area]]:
    """The name's, and one for each heading, as wide as its words ask."""
    area = area.inset(px(8), 0)
    words = [_in_two_lines(name) for name in headings]
    # With a head start there are six, which leave the names less room.
    least, most = (0.11, 0.62) if len(headings) < 6 else (0.08, 0.66)
    widths = [max(word + px(20), area.w * least) for word in words]
    return area, area.right(min(sum(widths), area.w * most)).shares(widths)


class _Row(Label):
    cached = True
    line = Drawn(Line(0, 0, "", "", (), False))
    # The part that has just been revealed.
    lit = Drawn[int | None](None)
    feats = Drawn(_Feats.NOWHERE)
    # What the player had, and where they stood, when the count began.
    total_before = Drawn(0)
    place_before = 0
    count = tween(2 * Ms.COUNT)

    def show_line(self, line: Line, lit: int | None) -> None:
        self.line, self.lit = line, lit
        known = *line.known, (tr("Total"), line.total)
        parts = (f"{name} {signed(points)}" for name, points in known)
        self.say(", ".join(filter(None, [line.name, line.note, *parts, line.feat])))

    def draw(self, painter: QPainter) -> None:
        line, area = self.line, Area.of(self)
        fill(painter, area, px(14), colour.pale_gold if line.won else colour.deep_paper)
        if self.lit is not None:
            # So that rows stay apart as they pass each other.
            outline(painter, area, px(14), colour.paper_edge, 1)
        who, (*figures, total) = _columns(area, line.headings)
        radius = min(px(24), area.h * 0.42)
        token = who.left(2 * radius, px(10)).centre
        draw_avatar(painter, token, radius, line.token, line.name, line.badge)
        rest, note = Area(who.x, who.y, total.x - who.x, who.h), line.note
        if self.feats is _Feats.IN_THEIR_PLACE:
            who, figures, note = rest.left(rest.w * 0.36, px(12)), [], ""
            draw_text(painter, rest, line.feat or line.note, _FEAT if line.feat else _NOTE)
        elif line.feat and self.feats is _Feats.UNDER_THE_PARTS:
            rest = rest.centred(h=line_height(21) + line_height(18, 2 if note else 1.4))
            feat = rest.bottom(min(rest.h * 0.46, line_height(18, 1.2)))
            draw_icon(painter, "star", feat.left(px(18), px(6)).centre, px(9), colour.moon)
            draw_text(painter, feat, line.feat, _FEAT)
            who, *figures = (Area(each.x, rest.y, each.w, rest.h) for each in (who, *figures))
        self._draw_name(painter, who, radius, note)
        for index, (place, (_, points)) in enumerate(zip(figures, line.parts, strict=False)):
            if index == self.lit and points:
                self._draw_new_part(painter, place, points)
            elif points is None:
                disc(painter, place.centre, px(4), colour.paper_edge)
            else:
                tone = "dark_marker" if points < 0 else "ink" if points else "soft_ink"
                draw_text(painter, place, signed(points), Style(21, tone=tone, align="centre"))
        share = _COUNT.valueForProgress(span(self.count.progress, 0.15, 1))
        counted = signed(round(mix(self.total_before, line.total, share)))
        draw_text(painter, total, counted, Style(30, Weight.BLACK, "ink", "centre"))

    def _draw_name(self, painter: QPainter, who: Area, radius: float, note: str) -> None:
        line, height = self.line, who.h
        if line.won:
            draw_crown(painter, who.right(1.6 * radius).centre, radius * 0.7)
        one_line = least_width(line.name) <= who.w
        if note and one_line and height > line_height(21) + line_height(15) - px(6):
            who = who.centred(h=line_height(21) + line_height(15) - px(4))
            draw_text(painter, who.bottom(line_height(15)), note, _NOTE)
        elif width_of(line.name, 21) + width_of(note, 15) + px(12) < who.w:
            draw_text(painter, who.right(width_of(note, 15)), note, _NOTE)
        draw_text(painter, who, line.name, Style(21, Weight.BOLD, "ink"))

    def _draw_new_part(self, painter: QPainter, place: Area, points: int) -> None:
        if grown := _POP.valueForProgress(span(self.count.progress, 0, 0.3)):
            size = min(place.w - px(6), px(76)), min(place.h - 4, px(46))
            chip = Area.around(QPointF(), *size)
            paint = colour.dark_marker if points < 0 else colour.moon
            with placed(painter, place.centre, grown):
                fill(painter, chip, chip.h / 2, paint)
                text = signed(points, plus=True)
                draw_text(painter, chip, text, Style(22, Weight.BLACK, "white", "centre"))


class ScoreSheet(Canvas):
    _sheet = Drawn(Area(0, 0, 1, 1))
    _head = Drawn(Area(0, 0, 1, 1))
    _headings = Drawn[Sequence[str]](())
    _lit = Drawn[int | None](None)
    _only_total = Drawn(False)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # From the top, which is also the order that a screen reader finds them in.
        self.rows = Pool(lambda _: _Row(self))
        self._slide = Tween(self, Ms.OVERTAKE, step=self._move_rows)
        self._passing = False
        self._sums_wanted = False
        self.turn_over = Button(self, self._turn_over, Kind.PAPER, "turn", 15)

    def show_lines(self, lines: Sequence[Line], lit: int | None = None) -> None:
        for row, line in self.rows.pair(lines):
            row.show_line(line, lit)
        self._lit = lit
        self.arrange()

    @property
    def lines(self) -> list[Line]:
        return [row.line for row in self.rows]

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(line.total for line in sorted(self.lines, key=lambda line: line.seat))

    @property
    def wanted_height(self) -> float:
        return line_height(15, 2) + len(self.rows) * px(96) + px(26) + 2 * px(8)

    def count_up(self, before: Sequence[Line] = ()) -> None:
        """From these lines, or from nought. The totals count, and then the rows change places."""
        was = {line.seat: (line.total, place) for place, line in enumerate(before)}
        for place, row in enumerate(self.rows):
            row.total_before, row.place_before = was.get(row.line.seat, (0, place))
            row.count.play(Ms.COUNT // 2 * row.place_before // len(self.rows))
        # The winner must not wait under another row.
        self._slide.play(0 if self.rows[0].line.won else 2 * Ms.COUNT)

    def arrange(self) -> None:
        head = line_height(15, 2)
        self._sheet = Area.of(self).inset(px(8)).centred(h=self.wanted_height - 2 * px(8))
        area = self._sheet.inset(px(14), px(12))
        some = any(line.feat for line in self.lines)
        row_height = (area.h - head) / max(1, len(self.rows)) - px(5)
        crowded = some and row_height < line_height(21) + line_height(18)
        feats = _Feats.NOWHERE if self._sums_wanted else _Feats.IN_THEIR_PLACE
        feats = feats if crowded else _Feats.UNDER_THE_PARTS
        self._head = area.top(target() if crowded else head, px(2))
        self._headings = self.lines[0].headings if self.rows else []
        self._only_total = feats is _Feats.IN_THEIR_PLACE
        self.turn_over.say(tr("Best moments") if self._sums_wanted else tr("Show the sums"))
        self.turn_over.setVisible(crowded)
        room, _ = _columns(self._head, self._headings)
        room.left(min(room.w, self.turn_over.wanted_width)).put(self.turn_over)
        places = area.rows(len(self.rows), px(5))
        slid = _SLIDE.valueForProgress(self._slide.progress)
        for row, place in zip(self.rows, places, strict=True):
            row.feats = feats
            way = places[row.place_before].y - place.y
            # Those who climb swing out to the left, and those who drop to the right.
            swing = ((way < 0) - (way > 0)) * px(12) * sin(pi * slid)
            place.moved(swing, way * (1 - slid)).put(row)

    def _turn_over(self) -> None:
        self._sums_wanted = not self._sums_wanted
        self.arrange()

    def _move_rows(self) -> None:
        """Those who climb pass in front. Afterwards the rows go back to the order of reading."""
        if (passing := 0 < self._slide.progress < 1) != self._passing:
            self._passing = passing
            for row in reversed(self.rows) if passing else self.rows:
                row.raise_()
        self.arrange()

    def draw(self, painter: QPainter) -> None:
        paper(painter, self._sheet, px(24))
        _, places = _columns(self._head, self._headings)
        for index, (place, name) in enumerate(zip(places, self._headings, strict=True)):
            if self._only_total and index < len(places) - 1:
                continue
            if lit := index == self._lit:
                fill(painter, place.inset(-1, 0), px(12), colour.moon)
            style = Style(15, Weight.BOLD, "white" if lit else "soft_ink", "centre")
            draw_text(painter, place.inset(px(7), 0), name, style)

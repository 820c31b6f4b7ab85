"""The score card, filled in as the printed one is."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from game.lucky_box.scoring import CARD_POINTS, STAR_POINTS, Score
from game.lucky_box.sheet import RoundTally, Sheet
from ui.i18n import signed, tr
from ui.theme import Ms, Weight, colour, px, text_px
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.icons import icon
from ui.widgets.drawing.motion import counter
from ui.widgets.drawing.paint import fill, pen, placed, slab
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.wording.rich import rich


def score_parts(score: Score, *, head_start: bool) -> list[tuple[str, int]]:
    return [
        *([(tr("Head start"), score.head_start)] if head_start else []),
        (tr("Cards"), score.cards),
        (tr("Stars"), score.stars),
        (tr("Leftover marks"), score.leftover),
        (tr("Moons"), score.moons),
    ]


def _draw_star(painter: QPainter, area: Area, won: bool) -> None:
    with placed(painter, area.centre + QPointF(0, 1), min(area.w, area.h) * 0.46):
        painter.setPen(pen(colour.star, 0.12))
        painter.setBrush(QColor(colour.gold) if won else Qt.BrushStyle.NoBrush)
        painter.drawPath(icon("star"))
        if won:
            painter.setPen(pen(colour.marker, 0.13))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(0, 0.04), 1.12, 1.06)


class RoundRow(Label):
    cached = True
    _round = Drawn(0)
    _tally = Drawn(RoundTally(0, 0))
    _scored = Drawn(False)
    _current = Drawn(False)

    def __init__(self, parent: QWidget, round_: int) -> None:
        super().__init__(parent)
        self._round = round_

    def show_round(self, tally: RoundTally, *, scored: bool, current: bool) -> None:
        self._tally, self._scored, self._current = tally, scored, current
        spoken = tr("Round {round}. Full cards: {cards}. Stars: {stars}")
        self.say(spoken.format(round=self._round + 1, cards=tally.cards, stars=tally.stars))
        meaning = tr("In this round a full card scores {points}, and stars score 1, 4 or 9 in all")
        explain(self, meaning.format(points=CARD_POINTS[self._round]))

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(12), colour.pale_gold if self._current else colour.deep_paper)
        area = area.inset(px(8), 1).centred(h=line_height(14) + line_height(20))
        small = Style(14, Weight.BOLD, "soft_ink", "centre")
        for count, column in enumerate(area.right(area.w * 0.52).columns(3), 1):
            figure = column.bottom(line_height(14) - 2)
            draw_text(painter, figure, str(STAR_POINTS[count]), small)
            won = count <= self._tally.stars
            draw_cached(painter, column, ("star", won), partial(_draw_star, won=won), px(6))
        title = tr("Round {round}").format(round=self._round + 1)
        draw_text(painter, area.top(line_height(14)), title, Style(14, Weight.BOLD, "soft_ink"))
        template = "{points} ^× {cards}^" if self._scored else "{points}"
        points = rich(template, points=CARD_POINTS[self._round], cards=self._tally.cards)
        draw_text(painter, area, points, Style(20, Weight.BLACK, "ink", accent="dark_marker"))


class _Line(Label):
    _sizes = Drawn((0, 0))
    _name = Drawn("")
    _known = Drawn(False)
    _points = counter(Ms.COUNT)

    def __init__(self, parent: QWidget, size: int, figure_size: int) -> None:
        super().__init__(parent)
        self._sizes = size, figure_size

    def show_line(self, name: str, points: int | None, *, at_once: bool) -> None:
        self._name, self._known = name, points is not None
        self._points.count_to(points or 0, at_once=at_once)
        self.say(f"{name}: {tr('at the end') if points is None else signed(points)}")

    def draw(self, painter: QPainter) -> None:
        area, (size, figure_size) = Area.of(self), self._sizes
        figure, style = signed(self._points.shown), Style(figure_size, Weight.BLACK, "ink", "right")
        if not self._known:
            figure, style = tr("at the end"), Style(14, tone="soft_ink", align="right")
            if width_of(self._name + figure, size) > area.w:
                figure = "…"
        draw_text(painter, area.right(width_of(figure, style.size, style.weight)), figure, style)
        weight = Weight.BOLD if size > 16 else Weight.PLAIN
        draw_text(painter, area, self._name, Style(size, weight, "ink"))


class ScoreCard(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = Label(self, Style(18, Weight.BOLD, "ink"))
        self.rounds = [RoundRow(self, round_) for round_ in range(len(CARD_POINTS))]
        self._lines = [_Line(self, 15, 16) for _ in range(5)]
        self._parts = 4
        self._total = _Line(self, 20, 30)
        self._seat: int | None = None

    def show_sheet(self, seat: int, sheet: Sheet, score: Score, round_: int) -> None:
        """Points count up only while the card stays the same player's."""
        at_once, self._seat = seat != self._seat, seat
        self._title.say(tr("Score card"))
        to_come = [RoundTally(0, 0)] * len(self.rounds)
        tallies = [*sheet.rounds, sheet.wiped().rounds[-1], *to_come]
        for index, row in enumerate(self.rounds):
            scored = index < len(sheet.rounds) or tallies[index].cards > 0
            row.show_round(tallies[index], scored=scored, current=index == round_)
        parts = score_parts(score, head_start=True)
        for index, (line, (name, points)) in enumerate(zip(self._lines, parts, strict=True)):
            line.show_line(name, points if index < 3 else None, at_once=at_once)
        if (count := len(parts) - (not score.head_start)) != self._parts:
            self._parts = count
            self.arrange()
        explain(self._lines[3], tr("At the end, every two marks on unfinished cards score 1"))
        self._total.show_line(tr("Total"), score.total, at_once=at_once)

    def draw(self, painter: QPainter) -> None:
        slab(painter, Area.of(self), px(18), colour.paper)

    def arrange(self) -> None:
        area = Area.of(self).inset(px(11), px(8))
        area.top(line_height(18) + px(6), px(2)).inset(px(6), 0).put(self._title)
        area.bottom(px(44)).inset(px(6), 0).put(self._total)
        # On a low screen the rounds show the parts of the score well enough.
        spare = area.h - 4 * (line_height(14) + line_height(20) + px(6))
        shown = self._lines[-self._parts :]
        if spare < len(shown) * text_px(14) * 1.22:
            shown = shown[:-4]
        for line in self._lines:
            line.setVisible(line in shown)
        if shown:
            height = max(text_px(14) * 1.22, min(text_px(15) * 1.6, spare / len(shown)))
            lines = area.bottom(len(shown) * height, px(6)).inset(px(6), 0)
            put_each(shown, lines.rows(len(shown)))
        put_each(self.rounds, area.rows(4, px(6)))

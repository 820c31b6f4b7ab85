"""The result: who won, and where everyone's points came from."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QWidget

from game.core.match import State
from ui.i18n import listed, tr
from ui.theme import Weight, colour, faded, px, target
from ui.views.games import GameKind
from ui.views.screen import TitledScreen
from ui.widgets.area import Area
from ui.widgets.art import draw_crown
from ui.widgets.avatar import draw_avatar
from ui.widgets.base import Label
from ui.widgets.bubble import announce
from ui.widgets.button import Button, Kind
from ui.widgets.confetti import Confetti
from ui.widgets.icons import polygon
from ui.widgets.ladder import Ladder
from ui.widgets.paint import placed
from ui.widgets.picture import Picture
from ui.widgets.score_sheet import Line, ScoreSheet
from ui.widgets.text import Style, line_height


class Result(TitledScreen):
    rematch_wanted = Signal()

    def __init__(self, window: QWidget, kind: GameKind, state: State) -> None:
        super().__init__(window, kind.ground)
        self._kind, self._state = kind, state
        self._winners = Picture(self, self._draw_winners)
        self.headline = Label(self, Style(44, Weight.BLACK, align="centre"))
        self.verdict = Label(self, Style(19, tone="soft_paper", align="centre"))
        self.sheet = ScoreSheet(self)
        self._ladder = Ladder(self)
        self.rematch = Button(self, self.rematch_wanted.emit, Kind.GOLD, size=21)
        self.home = Button(self, self.dismissed.emit)
        self._confetti = Confetti(self)

    def entered(self) -> None:
        super().entered()
        announce(self, self.headline.text())
        self._confetti.throw()
        self.sheet.count_up()

    def fill(self) -> None:
        state, players = self._state, self._state.seating.players
        self.name(self._kind.title(), tr("The result"))
        self.headline.say(self._headline())
        self.verdict.say(self._kind.verdict(state))
        gone = state.seating.gone
        order = sorted(
            range(len(players)), key=lambda s: (s in gone, s not in state.winners, -state.scores[s])
        )
        lines = []
        for seat in order:
            standing = self._kind.standing(state, seat)
            note = tr("has left") if seat in gone else standing.note
            lines.append(
                Line(seat, players[seat].name, note, standing.parts, seat in state.winners)
            )
        self.sheet.show_lines(lines)
        self._ladder.show_rungs(self._kind.ladder(state))
        self.rematch.say(
            tr("Rematch") if len(state.seating.present) > 1 else tr("Play again"), "Enter"
        )
        self.home.say(tr("Home"), "Esc")

    def arrange(self) -> None:
        area = self.body()
        stage = area.left(area.w * 0.35, px(14)).inset(px(10), 0).centred(h=px(580))
        if not self._ladder.isHidden():
            area = area.centred(h=px(540))
            area.bottom(px(300)).put(self._ladder)
        area.put(self.sheet)
        for button, height in ((self.home, 48), (self.rematch, 58)):
            stage.bottom(target(height), px(10)).centred(w=px(320)).put(button)
        stage.bottom(line_height(19, 2), px(2)).put(self.verdict)
        stage.bottom(px(104)).put(self.headline)
        stage.put(self._winners)
        Area.of(self).put(self._confetti)

    def _headline(self) -> str:
        state = self._state
        names = [state.seating.players[seat].name for seat in state.winners]
        if len(state.seating.players) == 1:
            return tr("Well played, {name}!").format(name=names[0])
        if len(names) == 1:
            return tr("{name} wins!").format(name=names[0])
        if len(names) > 3:
            count = len(names)
            return tr("A win shared by %n player(s)!", None, count)
        return tr("{names} share the win!").format(names=listed(names))

    def _draw_winners(self, painter: QPainter, area: Area) -> None:
        reach = min(area.w, area.h) / 2
        glow = QRadialGradient(QPointF(), 1)
        glow.setColorAt(0, faded(colour.gold, 0.6))
        glow.setColorAt(1, faded(colour.gold, 0))
        for ray in range(14):
            with placed(painter, area.centre, reach, ray * 360 / 14):
                painter.fillPath(polygon((0, 0), (-0.12, -1), (0.12, -1)), glow)
        winners = self._state.winners
        for seat, place in zip(
            winners, area.squares(len(winners), px(6), reach * 1.3), strict=True
        ):
            radius = place.w * 0.36
            centre = place.centre + QPointF(0, radius * 0.2)
            draw_avatar(painter, centre, radius, seat, self._state.seating.players[seat].name)
            draw_crown(painter, centre - QPointF(0, radius * 1.2), radius * 0.6)

"""Even it out: each player's head start and its reason, as lanes that all end at the flag."""

from collections.abc import Callable
from math import ceil
from typing import Final

from PySide6.QtWidgets import QWidget

from game.catalogue import BOXES
from ui.controllers.head_starts import HeadStarts
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.game_screens import GameScreens
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Label, Pool
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.drawing.area import put_each
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.lane import LaneFacts, LaneRow
from ui.wording.head_starts import comparison, reason

_MOST_IN_A_COLUMN: Final = 6


class EvenItOut(TitledScreen):
    def __init__(
        self,
        window: QWidget,
        screens: GameScreens,
        starts: HeadStarts,
        start: Action,
        tokens: Callable[[], list[int]],
    ) -> None:
        super().__init__(window, screens.tile.ground)
        self._starts, self._tokens = starts, tokens
        self._by_turns = BOXES[screens.rules.name].scored_by_turns
        self.reset = Button(self, starts.reset, icon="turn")
        self.corner = [self.reset]
        self.why = Label(self, Style(26, Weight.BLACK, align="centre"))
        self.none = Button(self, self._do_without, label=lambda: tr("No head starts"))
        self.go = Button(self, start.run, Kind.GOLD, size=21, label=start.words, key="Enter")
        self.lanes = Pool(self._make_lane, before=self.none)
        starts.changed.connect(self.refresh)

    def fill(self) -> None:
        lanes, most = self._starts.lanes, self._starts.most
        self.lanes.keep(len(lanes))
        self.name(tr("Even it out"), tr("Points to start with. Change them as you like."))
        table = [(lane.player, lane.suggestion) for lane in lanes]
        self.why.say(comparison(table, by_turns=self._by_turns))
        usual = [max(0, lane.suggestion.score) for lane in lanes]
        length = max(1, *(lane.points + made for lane, made in zip(lanes, usual, strict=True)))
        for row, lane, token, made in zip(self.lanes, lanes, self._tokens(), usual, strict=True):
            why = reason(lane.player, lane.suggestion, by_turns=self._by_turns)
            row.show_lane(LaneFacts(token, lane.player.name, why, lane.points, made, length, most))
        self.reset.say(tr("Work them out again"))
        self.reset.setVisible(any(lane.points != lane.suggestion.head_start for lane in lanes))

    def arrange(self) -> None:
        count, gap = len(self.lanes), px(6)
        columns = ceil(count / _MOST_IN_A_COLUMN)
        rows = ceil(count / columns)
        tall = line_height(26, 2) + rows * (px(96) + gap) + target(56) + px(30)
        area = self.body().centred(px(1120 if columns == 1 else 1330), tall)
        roomy = area.h == tall
        area.top(line_height(26, 2 if roomy else 1), px(8)).put(self.why)
        line_up(area.bottom(target(56), px(22 if roomy else 8)), [self.none, self.go], px(240))
        places = [row for column in area.columns(columns, px(12)) for row in column.rows(rows, gap)]
        put_each(self.lanes, places)

    def _do_without(self) -> None:
        self._starts.choose(for_all=False)
        self.dismissed.emit()

    def _make_lane(self, place: int) -> LaneRow:
        lane = LaneRow(self)
        lane.changed.connect(lambda points: self._starts.change(place, points))
        return lane

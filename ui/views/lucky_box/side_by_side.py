"""Several hands on one screen, all live at once."""

from collections.abc import Hashable
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game.host.host import SURPRISE
from game.host.intents import Intent
from game.lucky_box.host.views import View
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.theme import px
from ui.views.lucky_box import panel
from ui.views.lucky_box.panel import Panel
from ui.views.lucky_box.rows import Room, Rotation, fit_all, pack
from ui.widgets.controls.fingers import Fingers
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.pixmap_cache import style
from ui.widgets.table.seat_strip import SeatStrip
from ui.wording import lucky_box as wording
from ui.wording.seats import waiting_seats

# How long a settled row stays for a second thought, while other hands wait for its place.
RESTING: Final = 1.5


class SideBySide(Fingers):
    wanted = Signal(int, object)
    enlarge_wanted = Signal(int)
    rotated = Signal()

    def __init__(self, table: QWidget, game: LuckyBoxController) -> None:
        super().__init__(table)
        self._game, self._clock = game, game.services.clock
        self.panels: dict[int, Panel] = {}
        self.strip = SeatStrip(self)
        self.rotation = Rotation()
        self._laid_out_for: Hashable = None
        # By seat: its hand as last seen and since when, and when it came onto the screen.
        self._still_since: dict[int, tuple[object, float]] = {}
        self._arrived: dict[int, float] = {}
        self._alarm = self._clock.alarm(self, self._rotate)
        self.strip.picked.connect(self.enlarge_wanted)

    @property
    def shown(self) -> list[Panel]:
        return [self._panel(seat) for row in self.rotation.shown for seat in row]

    def show_hands(self) -> None:
        """Call it once the size is right."""
        view = self._game.view(None)
        self._lay_out(view)
        seats = [seat for row in self.rotation.shown for seat in row]
        away = [seat for seat in view.seating.present if seat not in seats]
        away += range(len(view.hands), len(view.hands) + len(view.latecomers))
        area = Area.of(self)
        self.strip.setVisible(bool(away))
        if away:
            area.bottom(panel.line(), px(6)).put(self.strip)
            facts = wording.seats(view, None) + waiting_seats(view, wording.seat_words())
            self.strip.show_seats(facts, away, view.waiting_for)
        for seat, each in self.panels.items():
            if seat not in seats:
                each.hide()
        places = area.rows(len(self.rotation.shown), px(8))
        for row, place in zip(self.rotation.shown, places, strict=True):
            for seat, width in row.items():
                each = self._panel(seat)
                place.left(width, px(8)).put(each)
                each.show()
                each.show_seat(self._game.view(seat), style())
        self._time_the_rows(view)

    def _lay_out(self, view: View) -> None:
        """Only between numbers, so that no card moves under a finger."""
        people, size = view.people, (self.width(), self.height())
        everyone = view.seating.players, view.latecomers
        facts = view.phase, view.round, view.revealed, people, everyone, size, style()
        if facts == self._laid_out_for:
            return
        self._laid_out_for = facts
        needs = {
            seat: panel.need_of(self._game.view(seat).hand, view.seating.players[seat].name)
            for seat in people
        }
        whole, with_strip = (
            Room(size[0], size[1] - strip, px(8), panel.margin(), panel.trim())
            for strip in (0, panel.line() + px(6))
        )
        room = (
            whole if len(people) == len(view.seating.present) + len(view.latecomers) else with_strip
        )
        if rows := fit_all(needs, room, len(self.rotation.shown)):
            self.rotation.lay_out(rows, len(rows), view.waiting_for)
        else:
            self.rotation.lay_out(pack(needs, with_strip), with_strip.most_rows, view.waiting_for)

    def _time_the_rows(self, view: View) -> None:
        now = self._clock.now()
        for seat in view.people:
            hand = self._game.view(seat).hand, view.paused
            if self._still_since.get(seat, (None,))[0] != hand:
                self._still_since[seat] = hand, now
        due = self._free_at(view).values()
        if due and not view.paused:
            self._alarm.set(min(due) - now)
        else:
            self._alarm.cancel()

    def _free_at(self, view: View) -> dict[int, float]:
        """The time at which each settled place can be given to another row."""
        return {
            place: max(self._still_since[seat][1] for seat in self.rotation.shown[place]) + RESTING
            for place in self.rotation.free_places(view.waiting_for)
        }

    def _rotate(self) -> None:
        view = self._game.view(None)
        if self.isVisible() and not view.paused and (free_at := self._free_at(view)):
            place = min(free_at, key=free_at.__getitem__)
            self.rotation.bring_in(place, view.waiting_for)
            self._arrived |= dict.fromkeys(self.rotation.shown[place], self._clock.now())
            self.rotated.emit()

    def _want(self, seat: int, intent: Intent) -> None:
        # A press on its way was meant for the hand that lay there before.
        if seat not in self._arrived or self._clock.now() >= self._arrived[seat] + SURPRISE:
            self.wanted.emit(seat, intent)

    def _panel(self, seat: int) -> Panel:
        if seat in self.panels:
            return self.panels[seat]
        made = self.panels[seat] = Panel(self, self._game)
        made.wanted.connect(self._want)
        made.enlarge_wanted.connect(self.enlarge_wanted)
        # Tab goes round in seating order.
        made.stackUnder(next((p for s, p in sorted(self.panels.items()) if s > seat), self.strip))
        return made

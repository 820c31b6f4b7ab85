"""Several hands on one screen, all live at once."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game.host.host import SURPRISE
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.presenters.lucky_box.page import LuckyPage
from ui.presenters.page import Offer
from ui.views.lucky_box import room
from ui.views.lucky_box.panel import Panel
from ui.views.lucky_box.rows import Needs, Place, Rotation, plan, plan_turns, widths
from ui.widgets.controls.fingers import Fingers
from ui.widgets.controls.offer_button import Press
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.pixmap_cache import style
from ui.widgets.table.seat_strip import SeatStrip

# How long a settled row stays for a second thought, while other hands wait for its place.
RESTING: Final = 1.5


class SideBySide(Fingers):
    enlarge_wanted = Signal(int)
    rotated = Signal()

    def __init__(self, table: QWidget, game: LuckyBoxController, press: Press) -> None:
        super().__init__(table)
        self._game, self._clock, self._press = game, game.services.clock, press
        self._page: LuckyPage | None = None
        self.panels: dict[int, Panel] = {}
        self.strip = SeatStrip(self)
        self.rotation = Rotation()
        self._laid_out_for: tuple[object, ...] = ()
        self._areas: dict[int, Area] = {}
        self._with_strip = False
        # By seat: its hand as last seen and since when, and when it came onto the screen.
        self._still_since: dict[int, tuple[object, float]] = {}
        self._arrived: dict[int | None, float] = {}
        self._alarm = self._clock.alarm(self, self._rotate)
        self.strip.picked.connect(self.enlarge_wanted)

    @property
    def shown(self) -> list[Panel]:
        seats = self._page.panels if self._page else ()
        return [self.panels[seat] for row in self.rotation.shown for seat in row if seat in seats]

    def show_page(self, page: LuckyPage, page_of: Callable[[int], LuckyPage]) -> None:
        """Every panel is filled. Which of them fit is for `arrange` to find."""
        self._page = page if page.panels else None
        now, paused = self._clock.now(), self._game.view(None).paused
        for seat in page.panels:
            each = self._panel(seat)
            each.show_page(page_of(seat))
            if self._still_since.get(seat, (None,))[0] != (each.shown.hand, paused):
                self._still_since[seat] = (each.shown.hand, paused), now

    def arrange(self) -> None:
        if not (page := self._page):
            return
        self._lay_out(page)
        seats = [each.seat for each in self.shown]
        away = sorted({*page.panels, *page.others, *page.latecomers}.difference(seats))
        area = Area.of(self)
        self.strip.setVisible(self._with_strip)
        if self._with_strip:
            area.bottom(room.line()).put(self.strip)
            self.strip.show_seats(page.seats, away, page.waiting_for)
        for seat in seats:
            self._areas[seat].put(self.panels[seat])
        for seat, each in self.panels.items():
            each.setVisible(seat in seats)
        if due := self._free_at(page).values():
            self._alarm.set(min(due) - self._clock.now())
        else:
            self._alarm.cancel()

    def _lay_out(self, page: LuckyPage) -> None:
        """A full card keeps its place, so nothing moves from a round's first number to its last."""
        needs = {seat: self.panels[seat].need for seat in page.panels}
        facts = page.step, needs, bool(page.others), bool(page.latecomers), self.size(), style()
        if facts == self._laid_out_for:
            return
        places, before = self.rotation.places, self._laid_out_for
        if not before or facts[1:] != before[1:]:
            places = self._plan(needs, page)
        self._laid_out_for = facts
        self.rotation.lay_out(places, page.waiting_for)

    def _plan(self, needs: Needs, page: LuckyPage) -> list[Place]:
        """A latecomer waits in the strip, unless the strip would cost somebody their place."""
        area = Area.of(self)
        for with_strip in (bool(page.others or page.latecomers), bool(page.others)):
            space = room.room_in(area, with_strip=with_strip)
            if places := plan(needs, space):
                break
        else:
            with_strip, space = True, room.room_in(area, with_strip=True)
            places = plan_turns(needs, space)
        self._with_strip = with_strip
        for place in places:
            band = area.top(place.height, space.gap)
            for row in place.rows:
                rest = band.inset(0)
                for seat, width in zip(row, widths(row, needs, space, place.height), strict=True):
                    self._areas[seat] = rest.left(width, space.gap)
        return places

    def _free_at(self, page: LuckyPage) -> dict[int, float]:
        """The time at which each settled place can be given to another row."""
        if self._game.view(None).paused:
            return {}
        return {
            place: max(self._still_since[seat][1] for seat in self.rotation.shown[place]) + RESTING
            for place in self.rotation.free_places(page.waiting_for)
        }

    def _rotate(self) -> None:
        if (page := self._page) and self.isVisible() and (free_at := self._free_at(page)):
            place = min(free_at, key=free_at.__getitem__)
            self.rotation.bring_in(place, page.waiting_for)
            self._arrived |= dict.fromkeys(self.rotation.shown[place], self._clock.now())
            self.rotated.emit()

    def _press_unless_new(self, offer: Offer | None) -> None:
        # A press on its way was meant for the hand that lay there before.
        arrived = self._arrived.get(offer.seat) if offer else None
        if arrived is None or self._clock.now() >= arrived + SURPRISE:
            self._press(offer)

    def _panel(self, seat: int) -> Panel:
        if seat in self.panels:
            return self.panels[seat]
        made = self.panels[seat] = Panel(self, self._game, self._press_unless_new)
        made.enlarge_wanted.connect(self.enlarge_wanted)
        # Tab goes round in seating order.
        made.stackUnder(next((p for s, p in sorted(self.panels.items()) if s > seat), self.strip))
        return made

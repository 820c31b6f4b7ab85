"""The people with phones: what each is shown, and what their taps do."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from ui.i18n import first_known, speaking, tr
from ui.phones.guest import Guest
from ui.phones.messages import Hello, Tap
from ui.phones.own_seat import OwnSeat
from ui.phones.pages import waiting
from ui.phones.pages.common import languages
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Layout, Page
from ui.phones.pages.rules import RULES, with_rules
from ui.phones.seat_finding import SeatFinding
from ui.phones.seats import Seats

# Of the pages that have been loaded, so many are remembered.
_MOST_VISITS: Final = 128
# The rules are opened and closed while the game goes on.
_AT_ANY_STEP: Final = f"open {RULES}", "open "


class Guests:
    def __init__(self, seats: Seats, report: Callable[[Exception], None]) -> None:
        self._seats, self._report = seats, report
        self._visits: dict[str, Guest] = {}

    def welcome(self, hello: Hello, usual_language: str) -> Guest:
        guest = self._visits.pop(hello.visit, None)
        if len(self._visits) >= _MOST_VISITS:
            oldest = min(self._visits, key=lambda at: self._seats.knows(self._visits[at].token))
            del self._visits[oldest]
        language = first_known(hello.languages, usual_language)
        self._visits[hello.visit] = guest or Guest(language, hello.token)
        return self._visits[hello.visit]

    def forget_all(self) -> None:
        self._visits.clear()

    def page_for(self, guest: Guest) -> Page:
        with speaking(guest.language):
            layout, _ = self._lay_out(guest)
            token = guest.token if self._seats.knows(guest.token) else ""
            page = as_page(layout, self._seats.activity.ground, guest.language)
        return replace(page, step=guest.step, taken=guest.taken, token=token, remark=guest.remark)

    def take(self, guest: Guest, tap: Tap) -> None:
        """A page sends a tap again until it is confirmed, so some come twice and some too late."""
        if tap.number <= guest.taken:
            return
        guest.taken = tap.number
        with speaking(guest.language):
            _, offers = self._lay_out(guest)
        stale = tap.step != guest.step and tap.key not in _AT_ANY_STEP
        if stale or tap.key not in offers.actions:
            return
        # Not in the guest's language, which the window would take up as it follows.
        outcome = offers.actions[tap.key](tap.text)
        if not isinstance(outcome, tuple):
            guest.tell(outcome)
        elif (seat := self._seats.seat_of(guest.token)) is not None:
            for intent in outcome:
                guest.tell(self._seats.activity.act(seat, intent))

    def _lay_out(self, guest: Guest) -> tuple[Layout, Offers]:
        offers = Offers(guest.opened, partial(setattr, guest, "opened"))
        layout, seat = self._layout_or_apology(guest, offers), self._seats.seat_of(guest.token)
        step = f"{zlib.crc32(repr((self._seats.activity.name, seat, layout.step)).encode()):08x}"
        moved_on, guest.step = step != guest.step, step
        if moved_on:
            guest.remark = ""
        if moved_on and guest.opened not in ("", RULES) and seat is not None:
            guest.opened = ""
            return self._lay_out(guest)
        return layout, offers

    def _layout_or_apology(self, guest: Guest, offer: Offers) -> Layout:
        """Working a page out changes no game, so a fault in it needn't stop the table."""
        try:
            layout = self._layout(guest, offer)
        except Exception as error:
            if not guest.failed:
                self._report(error)
            guest.failed = True
            offer.actions.clear()
            return waiting.apology(offer)
        guest.failed = False
        return layout

    def _layout(self, guest: Guest, offer: Offers) -> Layout:
        seats, activity = self._seats, self._seats.activity
        choice = languages(offer, partial(setattr, guest, "language"))
        if (seat := seats.seat_of(guest.token)) is None:
            return replace(SeatFinding(seats, guest, offer).layout(), bottom=[choice])
        layout = OwnSeat(seats, guest, seat, offer).added_to(activity.page(seat, offer, choice))
        return with_rules(layout, offer, activity.options, activity.players, seat)


def as_page(layout: Layout, ground: str, language: str) -> Page:
    offline = tr("Looking for the laptop…")
    return Page(
        ground,
        language,
        layout.top,
        layout.middle,
        layout.bottom,
        offline,
        layout.waits,
        layout.teaches,
    )

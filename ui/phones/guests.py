"""The people with phones: which seat each has, what each is shown, and what their taps do."""

import zlib
from dataclasses import dataclass
from functools import partial
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from game.core.players import name_key, tidy_name
from ui.i18n import WINDOW_LANGUAGES, speaking, tr
from ui.phones.access import Access
from ui.phones.activities import Activity
from ui.phones.messages import Hello, Tap
from ui.phones.pages import waiting
from ui.phones.pages.common import languages, who
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Layout, Page, Row
from ui.widgets.controls.action import Words
from ui.widgets.controls.text_field import name_hint

# Of the pages that have been loaded, so many are remembered.
_MOST_VISITS: Final = 128


@dataclass(eq=False)
class Guest:
    """One loading of the page. It outlasts its connections."""

    language: str
    token: str
    taken: int = 0
    remark: str = ""
    opened: str = ""
    step: str = ""
    # The name under which they have asked to join a game that is under way.
    asking: str = ""

    def tell(self, words: Words | None) -> None:
        with speaking(self.language):
            self.remark = words() if words else ""


class Guests(QObject):
    # Who has which seat, or asks for one, is different.
    changed = Signal()

    def __init__(self, parent: QObject, access: Access) -> None:
        super().__init__(parent)
        self.activity = Activity()
        self._access = access
        self._visits: dict[str, Guest] = {}
        self._names: list[str] = []

    @property
    def asking(self) -> list[Guest]:
        return [guest for guest in self._visits.values() if guest.asking]

    def token_at(self, seat: int) -> str | None:
        return self._access.token_for(self.activity.players[seat].name)

    def follow(self, activity: Activity) -> None:
        """Call it whenever the activity, or anything in it, may have changed."""
        before, self._names = self._names, [player.name for player in activity.players]
        if activity is self.activity and len(before) == len(self._names):
            self._follow_a_new_name(before)
        self.activity = activity
        activity.seat_phones(frozenset(filter(self.token_at, activity.people)))

    def welcome(self, hello: Hello, usual_language: str) -> Guest:
        guest = self._visits.pop(hello.visit, None)
        self._visits[hello.visit] = guest or Guest(language_of(hello, usual_language), hello.token)
        if len(self._visits) > _MOST_VISITS:
            del self._visits[next(iter(self._visits))]
        return self._visits[hello.visit]

    def forget_all(self) -> None:
        self._visits.clear()
        self._reseat()

    def take_back(self, seat: int) -> None:
        self._access.revoke(self.token_at(seat) or "")
        self._reseat()

    def answer(self, guest: Guest, *, let_in: bool) -> None:
        name, guest.asking = guest.asking, ""
        guest.tell(self._join(guest, name) if let_in else _turned_away)
        self._reseat()

    def page_for(self, guest: Guest) -> Page:
        with speaking(guest.language):
            layout, _ = self._lay_out(guest)
            token = guest.token if self._access.name_for(guest.token) else ""
            page = as_page(layout, self.activity.ground, guest.language)
        return replace(page, step=guest.step, taken=guest.taken, token=token, remark=guest.remark)

    def take(self, guest: Guest, tap: Tap) -> None:
        """A page sends a tap again until it is confirmed, so some come twice and some too late."""
        if tap.number <= guest.taken:
            return
        guest.taken = tap.number
        with speaking(guest.language):
            _, offers = self._lay_out(guest)
        if tap.step != guest.step or tap.key not in offers.actions:
            return
        # Not in the guest's language, which the window would take up as it follows.
        outcome = offers.actions[tap.key](tap.text)
        if not isinstance(outcome, tuple):
            guest.tell(outcome)
        elif (seat := self._seat_of(guest)) is not None:
            for intent in outcome:
                guest.tell(self.activity.act(seat, intent))

    def _seat_of(self, guest: Guest) -> int | None:
        name = self._access.name_for(guest.token)
        key = None if name is None else name_key(name)
        return next((at for at, p in self.activity.people.items() if name_key(p.name) == key), None)

    def _lay_out(self, guest: Guest) -> tuple[Layout, Offers]:
        offers = Offers(guest.opened, partial(setattr, guest, "opened"))
        layout, seat = self._layout(guest, offers), self._seat_of(guest)
        step = f"{zlib.crc32(repr((self.activity.name, seat, layout.step)).encode()):08x}"
        moved_on, guest.step = step != guest.step, step
        if moved_on:
            guest.remark = ""
        if moved_on and guest.opened and seat is not None:
            guest.opened = ""
            return self._lay_out(guest)
        return layout, offers

    def _layout(self, guest: Guest, offer: Offers) -> Layout:
        activity, seat = self.activity, self._seat_of(guest)
        choice = languages(offer, partial(setattr, guest, "language"))
        if seat is not None:
            layout = activity.page(seat, offer, choice)
            if activity.under_way:
                return layout
            # In a game the laptop decides, or anyone could look into every free seat.
            leave = offer.action("leave", lambda _: self.take_back(seat))
            wrong = Button(tr("I'm not {name}").format(name=activity.players[seat].name), leave)
            return replace(layout, bottom=[Buttons([wrong]), *layout.bottom])
        return replace(self._without_a_seat(guest, offer), bottom=[choice])

    def _without_a_seat(self, guest: Guest, offer: Offers) -> Layout:
        activity, name = self.activity, self._access.name_for(guest.token)
        if guest.asking:
            return waiting.message(guest.asking, tr("The table has been asked to let you in."))
        if name and activity.awaits(name):
            return waiting.message(name, tr("You are in. Your turn will come soon."))
        if not activity.players:
            return waiting.between_games()
        if guest.opened == "name" and activity.has_room:
            tap = offer.action("name", partial(self._give_a_name, guest))
            return waiting.your_name(tap, offer, late=activity.under_way)
        rows = [self._place(guest, seat, offer) for seat in activity.people]
        return waiting.who_are_you(rows, offer, room=activity.has_room)

    def _place(self, guest: Guest, seat: int, offer: Offers) -> Row:
        name = self.activity.players[seat].name
        token = who(name, self.activity.tokens[seat])
        if self.token_at(seat):
            return Row(token, name, tr("on a phone"), dim=True)
        tap = offer.action(f"sit {name}", lambda _: self._seat(guest, name))
        return Row(token, name, tr("on the laptop") * self.activity.under_way, tap=tap)

    def _give_a_name(self, guest: Guest, typed: str) -> Words | None:
        name = tidy_name(typed)
        if fault := self.activity.name_fault(name):
            return partial(name_hint, fault)
        guest.opened = ""
        if not self.activity.under_way:
            return self._join(guest, name)
        guest.asking = name
        self.changed.emit()
        return None

    def _join(self, guest: Guest, name: str) -> Words | None:
        if not self.activity.has_room or self.activity.name_fault(name):
            return _turned_away
        self.activity.add(name)
        self._seat(guest, name)
        return None

    def _seat(self, guest: Guest, name: str) -> None:
        for old in (guest.token, self._access.token_for(name)):
            if old:
                self._access.revoke(old)
        guest.token = self._access.issue(name)
        self._reseat()

    def _reseat(self) -> None:
        self.follow(self.activity)
        self.changed.emit()

    def _follow_a_new_name(self, before: list[str]) -> None:
        renamed = [pair for pair in zip(before, self._names, strict=True) if pair[0] != pair[1]]
        if len(renamed) == 1:
            token, other = map(self._access.token_for, renamed[0])
            if token and other in (None, token):
                self._access.rename(token, renamed[0][1])


def _turned_away() -> str:
    return tr("Not this game, sorry.")


def language_of(hello: Hello, usual: str) -> str:
    wished = (tag.partition("-")[0].lower() for tag in hello.languages)
    return next((code for code in wished if code in WINDOW_LANGUAGES), usual)


def as_page(layout: Layout, ground: str, language: str) -> Page:
    offline = tr("Looking for the laptop…")
    return Page(ground, language, layout.top, layout.middle, layout.bottom, offline)

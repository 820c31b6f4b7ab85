"""What a phone with no seat is shown, and how it takes one or asks for one."""

from functools import partial

from game.core.players import NameFault, tidy_name
from ui.i18n import tr
from ui.phones.guest import Guest
from ui.phones.pages import waiting
from ui.phones.pages.common import who
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Layout, Row
from ui.phones.seats import MOST_REQUESTS, Seats
from ui.widgets.controls.action import Words
from ui.widgets.controls.text_field import name_hint


class SeatFinding:
    def __init__(self, seats: Seats, guest: Guest, offer: Offers) -> None:
        self._seats, self._guest, self._offer = seats, guest, offer
        self._activity = seats.activity

    def layout(self) -> Layout:
        seats, activity, offer, token = self._seats, self._activity, self._offer, self._guest.token
        if request := seats.request_of(token):
            withdraw = offer.action("withdraw", lambda _: seats.withdraw(token))
            return waiting.asked(request.name, withdraw, newcomer=request.newcomer)
        name, news = seats.name_of(token), seats.news_for(token)
        if name and activity.awaits(name):
            withdraw = offer.action("stop waiting", lambda _: seats.stop_waiting(token, name))
            return waiting.let_in(name, withdraw)
        told = news() if news else ""
        if not activity.players:
            return waiting.between_games(told)
        if offer.opened == "name" and activity.has_room:
            tap = offer.action("name", self._give_a_name)
            button = tr("Ask to join") if activity.under_way else tr("Join")
            return waiting.your_name(tap, offer, button)
        if name and not told:
            told = tr("{name} has no seat at this table.").format(name=name)
        rows = [self._place(seat) for seat in activity.people]
        return waiting.who_are_you(rows, offer, told, activity.why_no_room())

    def _place(self, seat: int) -> Row:
        seats, name = self._seats, self._activity.names[seat]
        token, free = who(name, self._activity.tokens[seat]), seats.is_free(seat)
        if seats.is_asked_for(name):
            return Row(token, name, tr("asked for"), dim=True)
        note = "" if free else tr("on a phone") if seats.token_at(seat) else tr("on the laptop")
        sit = partial(self._come_in, name, newcomer=False, free=free)
        return Row(token, name, note, tap=self._offer.action(f"sit {name}", lambda _: sit()))

    def _give_a_name(self, typed: str) -> Words | None:
        name = tidy_name(typed)
        if fault := self._activity.name_fault(name):
            return partial(name_hint, fault)
        if self._seats.is_asked_for(name):
            return partial(name_hint, NameFault.REPEATED)
        return self._come_in(name, newcomer=True, free=not self._activity.under_way)

    def _come_in(self, name: str, *, newcomer: bool, free: bool) -> Words | None:
        seats, guest = self._seats, self._guest
        if not free and len(seats.requests) >= MOST_REQUESTS:
            return lambda: tr("Too many are asking. Try again in a moment.")
        guest.opened = ""
        guest.token = (seats.take if free else seats.ask)(guest.token, name, newcomer=newcomer)
        return None

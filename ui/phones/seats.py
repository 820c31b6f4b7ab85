"""Which phone has which seat, and who has asked the laptop for one. A phone is its token."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from game.core.players import TOKENS, NameFault, name_fault, name_key, told_apart
from game.host.intents import StopWaiting
from ui.i18n import tr
from ui.phones.access import Access, new_secret
from ui.phones.activities import Activity
from ui.widgets.controls.action import Words

MOST_REQUESTS: Final = TOKENS


class Request(Struct, frozen=True):
    token: str
    name: str
    # For a new place under that name, and not for the seat that has it.
    newcomer: bool


class Seats(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, access: Access) -> None:
        super().__init__(parent)
        self.activity = Activity()
        self._access = access
        self._names: tuple[str, ...] = ()
        # Both by token, which a page keeps through a reload.
        self._requests: dict[str, Request] = {}
        self._news: dict[str, Words] = {}
        # The names that phones have made up, and the tokens that had a place at the last look.
        self._typed: dict[str, str] = {}
        self._placed: set[str] = set()

    @property
    def requests(self) -> Sequence[Request]:
        """The oldest first."""
        return list(self._requests.values())

    def token_at(self, seat: int) -> str | None:
        return self._access.token_for(self.activity.names[seat])

    def name_of(self, token: str) -> str | None:
        """It may be of somebody who is not at this table."""
        return self._access.name_for(token)

    def seat_of(self, token: str) -> int | None:
        name = self.name_of(token)
        return None if name is None else self.activity.seat_named(name)

    def request_of(self, token: str) -> Request | None:
        return self._requests.get(token)

    def news_for(self, token: str) -> Words | None:
        """Why it has no seat."""
        return self._news.get(token)

    def knows(self, token: str) -> bool:
        return self.name_of(token) is not None or token in self._requests or token in self._news

    def is_asked_for(self, name: str) -> bool:
        """A name is asked for once, or the laptop couldn't tell whom it was answering."""
        return name_fault(name, (each.name for each in self.requests)) is NameFault.REPEATED

    def is_free(self, seat: int) -> bool:
        return not self.token_at(seat) and self.activity.gives_away(seat)

    def may_rename(self, token: str) -> bool:
        """Only a name that this phone typed, and never a remembered player's."""
        return token in self._typed and self._typed[token] == self.name_of(token)

    def follow(self, activity: Activity) -> None:
        """Call it whenever the activity, or anything in it, may have changed."""
        before, self._names = self._names, tuple(player.name for player in activity.players)
        same, self.activity = activity is self.activity, activity
        if not same:
            self._news.clear()
        elif len(before) == len(self._names):
            self._follow_a_new_name(before)
        for request in self.requests:
            if not (same and self._can_be_granted(request)):
                self._end(request, lambda: tr("The table has moved on, so your request has ended."))
        if not activity.takes_names:
            self._typed.clear()
        had_a_place = self._placed
        self._placed = set(filter(self._has_a_place, self._access.tokens))
        for token in had_a_place - self._placed if same else ():
            if self.name_of(token) is not None:
                self._news[token] = lambda: tr("The laptop has taken your name off the table.")
        for token in self._placed:
            self._news.pop(token, None)
        activity.seat_phones(frozenset(filter(self.token_at, activity.people)))

    def forget_all(self) -> None:
        self._requests.clear()
        self._news.clear()
        self._reseat()

    # What a phone does. Some return the token that it has from then on.

    def take(self, token: str, name: str, *, newcomer: bool) -> str:
        token = self._own(token)
        self._seat(Request(token, name, newcomer))
        return token

    def ask(self, token: str, name: str, *, newcomer: bool) -> str:
        token = self._own(token)
        self._requests[token] = Request(token, name, newcomer)
        self.changed.emit()
        return token

    def withdraw(self, token: str) -> None:
        del self._requests[token]
        self.changed.emit()

    def rename(self, token: str, seat: int, name: str) -> None:
        self._note_typed(token, name)
        self._make_way(token, name)
        self.activity.rename(seat, name)
        self._access.bind(token, name)
        self._reseat()

    def stop_waiting(self, token: str, name: str) -> None:
        self._access.revoke(token)
        self.activity.manage(None, StopWaiting(name))
        self._reseat()

    def give_back(self, seat: int) -> None:
        self._access.revoke(self.token_at(seat) or "")
        self.activity.remove_if_added(seat)
        self._reseat()

    # What the laptop does.

    def answer(self, request: Request, *, granted: bool) -> None:
        if self._requests.pop(request.token, None) is None:
            return
        if granted:
            self._seat(request)
            return
        if request.newcomer:
            self._end(request, lambda: tr("Not this game, sorry."))
        else:
            self._end(request, lambda: tr("The laptop said no. The seat stays where it is."))
        self.changed.emit()

    def take_back(self, seat: int) -> None:
        self._unseat(self.token_at(seat), lambda: tr("The laptop has taken your seat back."))
        self._reseat()

    def _own(self, token: str) -> str:
        """A page can't choose its token, so one that wasn't issued here is replaced."""
        token = token if self.knows(token) else new_secret()
        self._news.pop(token, None)
        return token

    def _can_be_granted(self, request: Request) -> bool:
        if self.seat_of(request.token) is not None:
            return False
        if request.newcomer:
            return self.activity.has_room and not self.activity.name_fault(request.name)
        return self.activity.seat_named(request.name) is not None

    def _seat(self, request: Request) -> None:
        if request.newcomer:
            self._note_typed(request.token, request.name)
            self.activity.add(request.name)
        self._make_way(request.token, request.name)
        self._access.bind(request.token, request.name)
        self._reseat()

    def _note_typed(self, token: str, name: str) -> None:
        self._typed.pop(token, None)
        if not self.activity.remembers(name):
            self._typed[token] = name

    def _make_way(self, token: str, name: str) -> None:
        if (other := self._access.token_for(name)) != token:
            self._unseat(other, lambda: tr("The laptop has given your seat to another phone."))

    def _has_a_place(self, token: str) -> bool:
        return self.seat_of(token) is not None or self.activity.awaits(self.name_of(token) or "")

    def _unseat(self, token: str | None, why: Words) -> None:
        if token:
            self._access.revoke(token)
            self._news[token] = why

    def _end(self, request: Request, why: Words) -> None:
        self._requests.pop(request.token, None)
        self._news[request.token] = why

    def _reseat(self) -> None:
        self.follow(self.activity)
        self.changed.emit()

    def _follow_a_new_name(self, before: tuple[str, ...]) -> None:
        if sum(old != new for old, new in zip(before, self._names, strict=True)) != 1:
            return
        # One new name can also make or end a pair of equal ones.
        pairs = zip(told_apart(before), self.activity.names, strict=True)
        renamed = [(old, new) for old, new in pairs if old != new]
        given_up = {name_key(old) for old, _ in renamed}
        moves = [
            (token, new)
            for old, new in renamed
            if (token := self._access.token_for(old))
            and (name_key(new) in given_up or not self._access.token_for(new))
        ]
        for token, name in moves:
            self._access.bind(token, name)

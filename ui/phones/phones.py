"""Switches phones on and off, and keeps each one's page up to date."""

import socket
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from msgspec import json
from PySide6.QtCore import QObject, QTimer, Signal, qWarning

from ui.controllers.services import Services
from ui.crash_log import write_down
from ui.i18n import WINDOW_LANGUAGES, first_known, speaking
from ui.phones.absences import Absences
from ui.phones.access import Access
from ui.phones.activities import Activity
from ui.phones.addresses import Address
from ui.phones.guest import Guest
from ui.phones.guests import Guests, as_page
from ui.phones.messages import Hello, Tap
from ui.phones.pages.waiting import shut_out
from ui.phones.seats import Seats
from ui.phones.server import Server

MOST_PHONES: Final = 32


@dataclass
class _Phone:
    guest: Guest
    sent: bytes = b""


class Phones(QObject):
    # What the laptop shows of them is different.
    changed = Signal()

    def __init__(self, parent: QObject, services: Services, access_file: Path, log: Path) -> None:
        super().__init__(parent)
        self._settings, self._log = services.settings, log
        self.access = Access(access_file, services.clock.wall)
        self.seats = Seats(self, self.access)
        self.guests = Guests(self.seats, self._report)
        self._absences = Absences(self, services.clock, self.changed.emit)
        self.address: Address | None = None
        self._server: Server | None = None
        # By connection.
        self._phones: dict[Any, _Phone] = {}
        self._stale: list[Any] = []
        # One page at a time, so that a tap waits for no more than one.
        self._sending = QTimer(self, interval=0)
        self._sending.timeout.connect(self._send_next)
        self.seats.changed.connect(self.changed)
        self.seats.changed.connect(self.refresh)

    @property
    def on(self) -> bool:
        return self._server is not None

    @property
    def link(self) -> str:
        """The secret is in the fragment, which a browser sends in no request."""
        assert self._server
        return f"http://{self._server.host}/#{self.access.secret}"

    @property
    def connected(self) -> int:
        return len(self._phones)

    def is_connected(self, token: str) -> bool:
        return any(phone.guest.token == token for phone in self._phones.values())

    def switch_on(self, address: Address, port: int = 0) -> None:
        """Port 0 is the last one used, if it is free, or any other. Raises OSError."""
        self.switch_off()
        try:
            listening = socket.create_server((address.ip, port or self.access.port))
        except OSError:
            listening = socket.create_server((address.ip, port))
        self.end_an_old_evening()
        farewells = {code: _farewell(code) for code in WINDOW_LANGUAGES}
        usual = self._settings.language
        self.address = address
        self._server = server = Server(
            self,
            address,
            listening,
            lambda: self.access.secret,
            lambda hello: farewells[first_known(hello.languages, usual)],
        )
        server.admitted.connect(self._admit)
        server.tapped.connect(self._take)
        server.closed.connect(self._forget)
        server.start()
        self.access.listen_at(server.port)
        self.changed.emit()

    def switch_off(self) -> None:
        if server := self._server:
            self._server = None
            server.stop()
            server.deleteLater()
            self._phones.clear()
            self.seats.activity.seat_phones(frozenset())
            self.seats.follow(Activity())
            self.changed.emit()

    def renew(self) -> None:
        """A new code. Every phone has to scan it, and take its seat again."""
        self.access.renew()
        if self._server:
            for connection in self._phones:
                self._server.drop(connection)
        self._phones.clear()
        self.guests.forget_all()
        self.seats.forget_all()

    def end_an_old_evening(self) -> None:
        if self.access.expired:
            self.renew()

    def follow(self, activity: Activity) -> None:
        self.seats.follow(activity)
        tokens = {seat: self.seats.token_at(seat) for seat in activity.people}
        lost = (seat for seat, token in tokens.items() if token and not self.is_connected(token))
        if activity.under_way and any(tokens.values()):
            self.access.note_game(activity.name, with_phones=True)
        activity.miss_phones(self._absences.among(lost))
        self.refresh()

    def refresh(self) -> None:
        self._stale += [connection for connection in self._phones if connection not in self._stale]
        self._sending.start()

    def _admit(self, connection: Any, hello: Hello) -> None:
        self.end_an_old_evening()
        if not self._server:
            return
        # The code may have been renewed since the server looked.
        if hello.secret != self.access.secret:
            self._server.drop(connection)
            return
        self._phones[connection] = _Phone(self.guests.welcome(hello, self._settings.language))
        if len(self._phones) > MOST_PHONES:
            self._make_room()
        self._send(connection)
        self.changed.emit()

    def _make_room(self) -> None:
        """The oldest page goes that has no seat, or whose seat has a newer page."""
        newest = {phone.guest.token: connection for connection, phone in self._phones.items()}

        def claim(connection: Any) -> tuple[bool, bool]:
            token = self._phones[connection].guest.token
            needed = newest[token] is connection and self.seats.knows(token)
            return needed, self.seats.seat_of(token) is not None

        assert self._server
        self._server.drop(least := min(self._phones, key=claim))
        del self._phones[least]

    def _report(self, error: Exception) -> None:
        log = write_down(error, self._log)
        qWarning(f"A phone's page failed: see {str(log)!a}")

    def _take(self, connection: Any, tap: Tap) -> None:
        self.end_an_old_evening()
        if phone := self._phones.get(connection):
            self.access.note_use()
            self.guests.take(phone.guest, tap)
            self._send(connection)

    def _forget(self, connection: Any) -> None:
        if self._phones.pop(connection, None):
            self.changed.emit()

    def _send_next(self) -> None:
        if self._stale:
            self._send(self._stale.pop(0))
        else:
            self._sending.stop()

    def _send(self, connection: Any) -> None:
        if self._server and (phone := self._phones.get(connection)):
            page = json.encode(self.guests.page_for(phone.guest))
            if page != phone.sent:
                phone.sent = page
                self._server.send(connection, page.decode())


def _farewell(language: str) -> str:
    with speaking(language):
        return json.encode(as_page(shut_out(), Activity.ground, language)).decode()

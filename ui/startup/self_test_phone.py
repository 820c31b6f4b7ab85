"""The self-test's phone: it takes a seat and picks a card, through a socket on loopback."""

import json
import select
import socket
import time
from typing import Any, Final

from PySide6.QtWidgets import QApplication
from websockets.client import ClientProtocol
from websockets.frames import Frame
from websockets.typing import Origin
from websockets.uri import parse_uri

from game.core.match import Match
from game.core.players import Player
from game.lucky_box.events import Options
from game.lucky_box.rules import LUCKY_BOX
from ui.flows.app import App
from ui.phones.addresses import Address
from ui.views.lucky_box.table import LuckyBoxTable

_PATIENCE: Final = 30


def picks_a_card(app: App) -> bool:
    app.play(Match(LUCKY_BOX, [Player("A"), Player("B")], Options(together=True), "self-test"))
    table, phones = app.window.top, app.phones.phones
    assert isinstance(table, LuckyBoxTable)
    card = table.game.view(0).hand.sheet.offer[0].id
    phones.switch_on(Address("127.0.0.1"))
    origin, _, secret = phones.link.partition("/#")
    uri = parse_uri(f"ws{origin.removeprefix('http')}/table")
    with socket.create_connection((uri.host, uri.port)) as line:
        phone = _Phone(line, ClientProtocol(uri, origin=Origin(origin)))
        page = phone.ask(type="hello", secret=secret, visit="0" * 32)
        # The tap on nothing fetches the page that follows the laptop's answer.
        for number, key in enumerate(("sit A", "", f"pick {card}"), 1):
            page = phone.ask(type="tap", number=number, step=page["step"], key=key)
            for request in phones.seats.requests:
                phones.seats.answer(request, granted=True)
    return table.game.view(0).hand.picked == (card,)


class _Phone:
    """The library's ready-made clients need OpenSSL, which the packages leave out."""

    def __init__(self, line: socket.socket, protocol: ClientProtocol) -> None:
        self._line, self._protocol = line, protocol
        protocol.send_request(protocol.connect())
        self._next_events()

    def ask(self, **message: object) -> Any:
        self._protocol.send_text(json.dumps(message).encode())
        while True:
            for event in self._next_events():
                page = json.loads(bytes(event.data)) if isinstance(event, Frame) else {}
                if page.get("taken") == message.get("number", 0):
                    return page

    def _next_events(self) -> list[Any]:
        self._line.sendall(b"".join(self._protocol.data_to_send()))
        deadline = time.monotonic() + _PATIENCE
        while not (events := self._protocol.events_received()):
            if time.monotonic() > deadline:
                raise TimeoutError("the phones' server does not answer")
            QApplication.processEvents()
            if select.select([self._line], [], [], 0.01)[0]:
                self._protocol.receive_data(self._line.recv(2**16))
        return events

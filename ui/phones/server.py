"""Serves the page and carries its messages, on a thread of its own. It knows nothing of games."""

import asyncio
import logging
import re
import secrets
import socket
import threading
from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Final

from appnope import nope_scope
from msgspec import DecodeError
from PySide6.QtCore import QObject, Qt, Signal, SignalInstance
from wakepy import keep
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from ui.i18n import WINDOW_LANGUAGES, first_known
from ui.phones.addresses import Address
from ui.phones.messages import DECODER, Hello, Ping, Tap
from ui.phones.page_files import first_page, page_files

LARGEST_MESSAGE: Final = 1024
MOST_A_SECOND: Final = 60
# Counting the requests for the page's files.
MOST_SOCKETS: Final = 128
LARGEST_BACKLOG: Final = 256 * 1024
# For the request, and again for the hello.
PATIENCE: Final = 5
# A close code: the page stops trying, as its secret will never be right.
SHUT_OUT: Final = 4001

_TLS_HANDSHAKE: Final = b"\x16"
_PONG: Final = '{"type":"pong"}'
# Never the program's log: at some levels the library writes out whole messages.
_SILENT: Final = logging.Logger("phones", logging.CRITICAL + 1)


class _OverALimit(Exception):
    pass


class Server(QObject):
    """Its signals and methods are for the UI thread, to which a connection is only a handle."""

    # A connection, and its Hello or Tap.
    admitted = Signal(object, object)
    tapped = Signal(object, object)
    closed = Signal(object)
    _due = Signal(object)

    def __init__(
        self,
        parent: QObject,
        address: Address,
        listening: socket.socket,
        secret: Callable[[], str],
        farewell: Callable[[Hello], str],
    ) -> None:
        """`secret` and `farewell`, which is for those without it, are called on the thread."""
        super().__init__(parent)
        self.port: int = listening.getsockname()[1]
        self.host = address.host(self.port)
        self._listening, self._secret, self._farewell = listening, secret, farewell
        self._files = page_files()
        self._first_pages = {code: first_page(code) for code in WINDOW_LANGUAGES}
        # The oldest first, each with the address that it came from.
        self._sockets: dict[ServerConnection, object] = {}
        self._phones: set[ServerConnection] = set()
        # Windows' own loop stops listening for good when a client resets before it is accepted.
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        # The window gets one message at a time, from each phone in turn, so none can bury it.
        self._window_free = asyncio.Semaphore()
        self._due.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._loop, self._stopping = self._runner.get_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def send(self, connection: ServerConnection, text: str) -> None:
        self._loop.call_soon_threadsafe(self._write, connection, text)

    def drop(self, connection: ServerConnection) -> None:
        self._loop.call_soon_threadsafe(connection.transport.abort)

    def _deliver(self, emit: Callable[[], None]) -> None:
        try:
            emit()
        finally:
            if self._thread.is_alive():
                self._loop.call_soon_threadsafe(self._window_free.release)

    # The rest runs on the thread.

    def _run(self) -> None:
        # Nobody touches the laptop while all play on their phones, and macOS slows the timers of a
        # hidden program that doesn't itself ask it not to.
        with self._runner, keep.presenting(on_fail="pass"), nope_scope(reason="Phones are playing"):
            self._runner.run(self._serve())

    async def _serve(self) -> None:
        async with serve(
            self._talk,
            sock=self._listening,
            process_request=self._answer,
            create_connection=_counted(self._count_in, self._sockets.pop),
            compression=None,
            server_header=None,
            open_timeout=PATIENCE,
            ping_interval=10,
            ping_timeout=10,
            close_timeout=1,
            max_size=LARGEST_MESSAGE,
            write_limit=2 * LARGEST_BACKLOG,
            logger=_SILENT,
        ) as server:
            await self._stopping.wait()
            server.close()
            for connection in list(self._sockets):
                connection.transport.abort()
            # The window is waiting for this thread, and will take no more.
            self._window_free.release()

    def _count_in(self, connection: ServerConnection) -> None:
        """Of those that have shown no secret, the oldest from the busiest address makes room."""
        peer = connection.remote_address
        self._sockets[connection] = peer and peer[0]
        open_ = [each for each in self._sockets if not each.transport.is_closing()]
        if len(open_) > MOST_SOCKETS:
            strangers = [each for each in open_ if each not in self._phones]
            counts = Counter(self._sockets[each] for each in strangers)
            max(strangers, key=lambda each: counts[self._sockets[each]]).transport.abort()

    async def _hand_over(
        self, signal: SignalInstance, connection: ServerConnection, message: Hello | Tap
    ) -> None:
        await self._window_free.acquire()
        if connection.transport.is_closing():
            self._window_free.release()
            raise ConnectionClosed(None, None)
        self._due.emit(partial(signal.emit, connection, message))

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a request for the socket through."""
        # Another site's page can aim at this address, or have its own name resolve to it.
        origins, ours = request.headers.get_all("Origin"), f"http://{self.host}"
        if request.headers.get_all("Host") != [self.host] or set(origins) - {ours}:
            return connection.respond(HTTPStatus.FORBIDDEN, "Forbidden\n")
        path = request.path.partition("?")[0]
        if path == "/table" and origins:
            return None
        if path not in self._files:
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found\n")
        kind, body = self._files[path]
        if path == "/":
            # Browsers list the favourite first.
            wishes = re.split(r"[,;] ?", ",".join(request.headers.get_all("Accept-Language")))
            body = self._first_pages[first_known(wishes, "en")]
        headers = {"Content-Type": kind, "Content-Length": str(len(body)), **self._headers()}
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    def _headers(self) -> Mapping[str, str]:
        # Older Safaris don't count a socket as 'self'.
        policy = (
            f"default-src 'self'; connect-src ws://{self.host}; object-src 'none'; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            "require-trusted-types-for 'script'"
        )
        return {
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }

    async def _talk(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                await self._admit(connection)
            except (DecodeError, UnicodeError, TimeoutError, _OverALimit):
                await connection.close(CloseCode.POLICY_VIOLATION)

    async def _admit(self, connection: ServerConnection) -> None:
        hello = DECODER.decode(await asyncio.wait_for(connection.recv(), PATIENCE))
        if not isinstance(hello, Hello):
            raise _OverALimit
        if not secrets.compare_digest(hello.secret, self._secret()):
            await connection.send(self._farewell(hello))
            await connection.close(SHUT_OUT)
            return
        await self._hand_over(self.admitted, connection, hello)
        self._phones.add(connection)
        try:
            await self._listen(connection)
        finally:
            self._phones.remove(connection)
            self.closed.emit(connection)

    async def _listen(self, connection: ServerConnection) -> None:
        times: deque[float] = deque(maxlen=MOST_A_SECOND + 1)
        async for data in connection:
            times.append(self._loop.time())
            if len(times) > MOST_A_SECOND and times[-1] - times[0] < 1:
                raise _OverALimit
            match DECODER.decode(data):
                case Ping():
                    self._write(connection, _PONG)
                case Tap() as tap:
                    await self._hand_over(self.tapped, connection, tap)
                case _:
                    raise _OverALimit

    def _write(self, connection: ServerConnection, text: str) -> None:
        # Unlike `send`, this never waits for a phone that has stopped reading.
        broadcast([connection], text)
        if connection in self._phones and _backlog(connection) > LARGEST_BACKLOG:
            connection.transport.abort()


def _backlog(connection: ServerConnection) -> int:
    return connection.transport.get_write_buffer_size()


def _counted(
    made: Callable[[ServerConnection], object], lost: Callable[[ServerConnection], object]
) -> type[ServerConnection]:
    class Connection(ServerConnection):
        _heard = False

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            made(self)

        def data_received(self, data: bytes) -> None:
            # A browser that tries https first would wait five seconds for an answer.
            if not self._heard and data.startswith(_TLS_HANDSHAKE):
                self.transport.abort()
            else:
                self._heard = True
                super().data_received(data)

        def connection_lost(self, exc: Exception | None) -> None:
            lost(self)
            super().connection_lost(exc)

    return Connection

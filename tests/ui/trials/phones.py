"""Longer trials of the page, each a whole game: `python -m tests.ui.trials.phones NAME`."""

import asyncio
import os
import random
import shutil
import sys
import threading
import time
from contextlib import ExitStack, suppress

from game.catalogue import GAMES
from game.core import record
from game.lucky_box.host.intents import Erased, Marked
from tests.game import table
from tests.ui.support.browser import TABLE, Phone, chromium
from tests.ui.support.family import Family
from tests.ui.support.handsets import LOOPBACK, switch_on, until
from ui.startup.application import application
from ui.views.results.result import Result

DELAY, SECONDS_A_CONNECTION = 0.1, (0.5, 5)


def twelve(family, stack):
    link, browser = switch_on(family, TABLE), stack.enter_context(chromium())
    return [Phone(browser, link, ("en", "pl", "vi")[seat % 3]) for seat in range(12)]


def bad_network(family, stack):
    """100 ms each way, and every socket is cut within seconds, with whatever was on its way."""
    link = switch_on(family, TABLE)
    relay = Relay(int(link.split("/")[2].partition(":")[2]))
    stack.callback(lambda: print(f"{relay.cuts} connections were cut"))
    browser = stack.enter_context(chromium(f"{LOOPBACK.ip}:{relay.port}"))
    return [Phone(browser, link) for _ in range(3)]


def webkit(family, stack):
    """It needs Selenium, Debian's webkit2gtk-driver and a display."""
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    os.environ["SE_OFFLINE"] = "true"
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
    driver.set_window_size(400, 800)
    driver.get(switch_on(family))
    return [WebKitPhone(driver)]


class WebKitPhone(Phone):
    errors = ()

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def touch(self, selector):
        self.driver.find_element("css selector", selector).click()


class Relay:
    def __init__(self, port):
        self.cuts, self._to, self._luck = 0, port, random.Random(1)
        loop = asyncio.new_event_loop()
        server = loop.run_until_complete(asyncio.start_server(self._relay, LOOPBACK.ip))
        self.port = server.sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def _relay(self, reader, writer):
        loop = asyncio.get_running_loop()

        async def carry(source, sink, data=b""):
            with suppress(ConnectionError):
                while data := data or await source.read(2**16):
                    loop.call_later(DELAY, lambda d=data: sink.is_closing() or sink.write(d))
                    data = b""
            loop.call_later(2 * DELAY, sink.close)

        def cut():
            self.cuts += 1
            writer.transport.abort()
            onward.transport.abort()

        request = await reader.read(2**16)
        back, onward = await asyncio.open_connection(LOOPBACK.ip, self._to)
        if request.startswith(b"GET /table"):
            loop.call_later(self._luck.uniform(*SECONDS_A_CONNECTION), cut)
        await asyncio.gather(carry(reader, onward, request), carry(back, writer))


def play(trial):
    with ExitStack() as stack:
        family = Family()
        stack.callback(family.go_away)
        phones = trial(family, stack)
        family.app.play(match := table.lucky_box(len(phones), together=True))
        game, effects, marks, start = family.game, [], 0, time.monotonic()
        game.happened.connect(lambda effect: effects.append(type(effect)))
        for seat, phone in enumerate(phones):
            phone.sit(f"Seat {seat}")
        while not isinstance(family.screen, Result):
            view = game.view(None)
            undecided = [seat for seat in view.waiting_for if view.hands[seat].doing.undecided]
            for seat in undecided:
                # A seat that plays alone is not heard right after a step.
                family.clock.advance(0.5 * (view.active is not None))
                marks += phones[seat].play_lucky_box(game, seat).startswith("mark")
            if not undecided and view.active is not None and game.host.wake_at is None:
                family.click(family.screen.go)
            if not undecided:
                family.wait()
        while family.screen.revealing:
            family.wait()
        until(lambda: all(phone.has(".figure") and not phone.has("header") for phone in phones))
        assert (effects.count(Marked), effects.count(Erased)) == (marks, 0)
        assert record.decode(record.encode(match), GAMES).state.scores == match.state.scores
        assert not [e for phone in phones for e in phone.errors if "WebSocket" not in str(e)]
        seconds = time.monotonic() - start
        print(f"{marks} taps made {marks} marks in {seconds:.0f} s. Scores: {match.state.scores}")


if __name__ == "__main__":
    os.environ.update(QT_QPA_PLATFORM="offscreen", WAKEPY_FAKE_SUCCESS="1")
    qt = application()
    play({trial.__name__: trial for trial in (twelve, bad_network, webkit)}[sys.argv[1]])

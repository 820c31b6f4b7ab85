"""Longer trials of the page, each a whole game: `python -m tests.ui.trials.phones NAME`."""

import asyncio
import os
import random
import shutil
import threading
import time
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from functools import partial

from PIL import ImageGrab

from game.catalogue import GAMES
from game.core import record
from game.core.players import Player
from game.lucky_box.host.intents import Erased, Marked
from game.word_dice.solver import best_words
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


def webkit(stack, link):
    """It needs Selenium, Debian's webkit2gtk-driver and a display."""
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    os.environ["SE_OFFLINE"] = "true"
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
    driver.get(link)
    phone, size = WebKitPhone(driver), driver.get_window_size()
    inner = phone.evaluate("() => [innerWidth, innerHeight]")
    driver.set_window_size(size["width"] - inner[0] + 375, size["height"] - inner[1] + 553)
    return phone


class WebKitPhone(Phone):
    errors = ()

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def touch(self, selector):
        self.driver.find_element("css selector", selector).click()

    def photograph(self, path):
        # The driver's own screenshot can hang under Xvfb.
        ImageGrab.grab().save(path)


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


# What a guest taps, by what the page shows: the first of these that is there.
_DUE = """() => [
    ".sheet", ".square.free", '[data-tap="pass"]', 'button.card[aria-pressed="false"]',
    '[data-tap="accept"]', '[data-tap="keep"]', ".rack", ".gold[data-tap]",
].find((each) => document.querySelector(each)
    && (!each.includes(".card") || document.body.innerText.includes("Tap a card")))"""


def do_as_it_says(phone, game, seat):
    """Only the word comes from outside the page. Returns whether there was anything to do."""
    due = phone.evaluate(_DUE)
    if due == ".rack":
        for find in best_words(game.view(seat).throw, 1, everyday=True):
            phone.lay(game, seat, find.word)
            phone.press("check")
        while phone.has('[data-tap^="end"]'):
            phone.press("end")
    elif due:
        # The page may move on under the finger, and then the guest looks again.
        with suppress(AssertionError):
            phone.tap(".gold" if due == ".sheet" else due, seconds=2)
    return due


def evening(name, in_webkit, pictures):
    """Three first-time guests play to the winner. One comes late, and one's phone goes away."""
    with ExitStack() as stack:
        family = Family()
        stack.callback(family.go_away)
        link = switch_on(family, LOOPBACK if in_webkit else TABLE)
        browser = stack.enter_context(chromium())
        people = [Player("Ala"), Player("Minh")]
        match = table.lucky_box(people, together=True)
        if name == "word_dice":
            match = table.word_dice(people, all_play=True, language="en")
        family.app.play(match)
        game, seen = family.game, set()
        scan = partial(Phone, browser, link, first_time=True)
        phones = {0: webkit(stack, link) if in_webkit else scan(), 1: scan()}
        for seat, phone in phones.items():
            phone.sit(people[seat].name)
            until(lambda phone=phone: phone.has(".sheet"))

        def come_late():
            phones[2] = phone = scan()
            phone.press("open name")
            phone.page.fill("input", "Ola")
            phone.page.keyboard.press("Enter")
            phone.wait_for("has been asked")
            family.click("Let in")

        def go_away():
            phones[1].page.goto("about:blank")
            while not family.pieces("A computer minds it"):
                go_round(0, 2)
            family.click("A computer minds it")

        def come_back():
            phones[1].page.goto(link)
            phones[1].wait_for("A computer is minding your seat")

        def go_round(*seats):
            for seat in filter(phones.get, seats):
                family.wait(0.8)
                read_by = time.monotonic() + 0.1
                until(lambda read_by=read_by: time.monotonic() > read_by)
                if pictures and not seat and (due := phones[0].evaluate(_DUE)) not in seen:
                    seen.add(due)
                    phones[0].photograph(f"{pictures}/{name}-{len(seen)}.png")
                if not isinstance(family.screen, Result):
                    do_as_it_says(phones[seat], game, seat)

        mishaps = {3: come_late, 10: go_away, 15: come_back}
        for turn in range(1000):
            if isinstance(family.screen, Result):
                break
            mishaps.pop(turn, lambda: None)()
            go_round(0, 1, 2)
        while family.screen.revealing:
            family.wait()
        for phone in phones.values():
            until(lambda phone=phone: phone.has(".row > .shape"))
        seating = match.state.seating
        assert not mishaps and seating.people == (0, 1, 2) and set(seating.stood_in_for) == {1}
        assert not [e for phone in phones.values() for e in phone.errors]
        size = phones[0].evaluate("() => `${innerWidth}x${innerHeight}`")
        print(f"{size}: {match.state.scores}", phones[0].text.splitlines()[0])


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("name", choices=["lucky_box", "word_dice", "twelve", "bad_network"])
    parser.add_argument("--webkit", action="store_true", help="for one guest of a game's three")
    parser.add_argument("--pictures", metavar="FOLDER")
    asked = parser.parse_args()
    os.environ.update(QT_QPA_PLATFORM="offscreen", WAKEPY_FAKE_SUCCESS="1")
    qt = application()
    if crowd := {"twelve": twelve, "bad_network": bad_network}.get(asked.name):
        play(crowd)
    else:
        evening(asked.name, asked.webkit, asked.pictures)

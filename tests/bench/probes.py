"""Measurements that need to be inside the program. Each runs in a process of its own."""

import gc
import json
import sqlite3
import sys
import time
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from game.lucky_box.events import Mark
from game.lucky_box.host.paces import Pace
from game.word_dice.events import dice_of
from game.word_dice.host.sand import SETTLING
from game.words.referee import Referee, Verdict
from tests.bench.desk import megabytes
from tests.bench.paces import play
from tests.bench.row import timed
from tests.game import table
from tests.game.long_records import at_the_limit, without_words
from tests.ui.scenes.tours import crowd, lucky_box_until
from tests.ui.support.family import LEFT, PLAIN, Family
from ui.controllers.clock import Clock
from ui.flows.app import screens_of
from ui.startup.application import application

THROWS = CHAINS = 8
# Seconds between clicks or keys, so short that the last one's animation is still running.
HASTE = 0.1
GAMES_TO_WARM_UP = SAMPLES = 10
GAMES = 50


class Stopwatch(QObject):
    """Times the window from waking until its new picture has gone to the screen."""

    def __init__(self, window):
        super().__init__(window)
        self._since, self._paints = 0, []
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        watched.event(event)
        before, self._since = self._since, time.perf_counter()
        self._paints.append(1000 * (self._since - before))
        return True

    def time(self, action=lambda: None):
        start = time.perf_counter()
        action()
        # A button paints itself as it comes up, which is not yet the answer to the click.
        self._since, self._paints = start, []
        QApplication.sendPostedEvents()
        QApplication.processEvents()
        QApplication.sendPostedEvents()
        return self._paints

    def watch(self, seconds):
        end, frames = time.monotonic() + seconds, []
        while time.monotonic() < end:
            time.sleep(0.001)
            frames += self.time()
        return frames


class Players(Family):
    """With animations on, and each of their clicks and keys timed."""

    def __init__(self, home=None):
        super().__init__(home=home)
        self.settings.set("calm", False)
        self.stopwatch, self.answers = Stopwatch(self.window), []

    def click(self, *widgets, hasty=False):
        for widget in widgets:
            self.wait(0 if hasty else 1)
            self.stopwatch.watch(HASTE)
            self.answers += self.hit(widget)[:1]
            self.settle()

    def hit(self, widget):
        """A click takes effect when the button comes up."""
        handle, at = self.window.windowHandle(), self.middle(widget)
        QTest.mousePress(handle, LEFT, PLAIN, at)
        self.stopwatch.time()
        places = at.toPointF(), handle.mapToGlobal(at).toPointF()
        up = QMouseEvent(QEvent.Type.MouseButtonRelease, *places, LEFT, Qt.MouseButton(0), PLAIN)
        # QTest would run the event loop too, so it only hears of the release afterwards.
        paints = self.stopwatch.time(lambda: QApplication.sendEvent(handle, up))
        QTest.mouseRelease(handle, LEFT, PLAIN, at)
        return paints

    def type(self, text):
        # Nobody can read the dice until they lie still.
        self.stopwatch.watch(SETTLING)
        for letter in text:
            self.stopwatch.watch(HASTE)
            key = QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter)
            send = partial(QApplication.sendEvent, QApplication.focusWidget(), key)
            self.answers += self.stopwatch.time(send)[:1]


class LivePlayers(Players):
    make_clock = Clock


def start(game):
    """From the click on Start until the table is painted and a word can be judged."""
    family = LivePlayers()
    family.settings.set("language", "pl")
    family.hit(family.screen.boxes[game == "lucky-box"].together)
    family.stopwatch.watch(0.5)
    painted, *_ = family.hit(family.screen.gold())
    then = time.perf_counter()
    if game == "word-dice":
        assert Referee("pl").judge("kot") is Verdict.OK
    return painted + 1000 * (time.perf_counter() - then)


def tumble():
    family = LivePlayers()
    screen = family.word_dice("CHRNSZA~*?", crowd(10))
    family.stopwatch.watch(1)
    assert family.game.shown.sand.flowing
    frames = []
    for _ in range(THROWS):
        screen.board.throw(dice_of(family.game.match.options))
        frames += family.stopwatch.watch(1.5)
    return frames


def chain():
    """One mark sets off four more, which fill the card and send six tokens flying."""
    return _chains(crowd(12), [None])


def four_chains():
    """The same in four hands at once, each a moment after the last."""
    return _chains(crowd(4), range(4), together=True)


def _chains(players, seats, **options):
    family = LivePlayers()
    family.lucky_box([("123456789", "? ? moon ? bolts ?")], "124536789", players, **options)
    match = family.game.match
    family.window.go_home()
    for square in (0, 1, 3, 4):
        for seat, sheet in enumerate(match.state.sheets):
            match.play(Mark(seat, sheet.cards[0].card.id, square))
    family.app.play(match)
    frames = []
    for _ in range(CHAINS):
        family.stopwatch.watch(0.5)
        for square in (2, 5, 8, 6, 7):
            for seat in seats:
                frames += family.hit(family.square(0, square, seat))
                frames += family.stopwatch.watch(0.5 / len(seats))
        for seat in seats:
            assert family.hand(seat).hand.cards[0].held.complete
            family.hit(family.square(0, 2, seat))
    return frames


def paces(pace, players, games):
    family = Family()
    return [play(family, Pace(pace), int(players), f"game {n}") for n in range(int(games))]


def inputs(game):
    """The end of a game at the fullest table, where there is most to draw and to save."""
    family = Players()
    if game == "word-dice":
        family.word_dice(players=crowd(10), target=50)
    else:
        players, together = (crowd(4), True) if game == "together" else (crowd(12), False)
        family.app.play(lucky_box_until(players, lambda s: s.round == 3, together=together))
    family.play_to_the_end()
    return family.answers


def first_button(home):
    """Where Home has it on the screen."""
    family = Family(home=Path(home))
    return family.window.mapToGlobal(family.middle(family.screen.boxes[0].together)).toTuple()


def history(home):
    family = Players(Path(home))
    family.stopwatch.watch(0.3)
    return family.hit(family.screen.history)[0]


def stall():
    """The longest turn of the event loop while the coach goes over a first game."""
    family, turns = Players(), []
    match = lucky_box_until(crowd(4), lambda state: False)
    family.app.coaching.review(screens_of("lucky-box"), match)
    family.stopwatch.time()
    while family.app.services.worker.busy:
        turns.append(timed(family.stopwatch.watch, 0.001))
    return max(turns)


def opening(players):
    """The longest turn of the event loop while a record of 5 MB is opened."""
    family, turns = Players(), []
    path = family.folder / "long.ktgame"
    path.write_bytes(at_the_limit(partial(without_words, players=int(players))))
    family.app.open_file(path)
    while family.app.services.worker.busy:
        turns.append(timed(family.stopwatch.watch, 0.001))
    assert family.store.history.count() == 1
    return max(turns)


def bare(what):
    """An empty window painted whole; for an input, after one small commit."""
    window = QWidget()
    window.resize(1366, 700)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    stopwatch, frames = Stopwatch(window), []
    with TemporaryDirectory() as folder:
        db = sqlite3.connect(Path(folder, "bare"), isolation_level=None)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t(n)")

        def step():
            if what == "input":
                db.execute("INSERT INTO t VALUES (1)")
            window.update()

        for _ in range(200):
            time.sleep(0.016)
            frames += stopwatch.time(step)
        db.close()
    return frames


def growth():
    """Memory at the start of ten games, and of ten more after fifty with results and reviews."""
    family, sizes = Family(), []
    for number in range(GAMES_TO_WARM_UP + GAMES + SAMPLES):
        match = table.word_dice(2, str(number)) if number % 2 else table.lucky_box(1, str(number))
        family.app.play(match)
        family.settle()
        sizes.append(megabytes())
        family.play_to_the_end()
        family.app.coaching.review(screens_of(match.rules.name), match)
        family.settle()
        family.window.go_home()
    return mean(sizes[GAMES_TO_WARM_UP:][:SAMPLES]), mean(sizes[-SAMPLES:])


if __name__ == "__main__":
    qt = application()
    # As the program does once it has started.
    gc.freeze()
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])), flush=True)

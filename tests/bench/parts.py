"""The rows of the benchmark's table. docs/performance.md says how each is measured."""

import shutil
import time
from statistics import median, quantiles
from typing import NamedTuple

from game.core.chance import Chance
from game.storage.store import Store
from game.word_dice.dice import JOKERS, bundled_dice
from game.word_dice.events import Roll
from game.word_dice.laying import Throw
from game.word_dice.solver import best_words, word_index
from game.words.language import LANGUAGES
from game.words.nouns import noun_list
from tests.bench.desk import BARE, GAME, Desk, megabytes, processor_share, wait_for
from tests.game import table
from tests.game.storage.measure import filled
from tests.game.word_dice.coach.games import throws

LAUNCHES = 15
TITLES = {"word-dice": "Word Dice", "lucky-box": "Lucky Box"}


class Row(NamedTuple):
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None


def high(times):
    return quantiles(times, n=20)[-1]


def launch():
    with Desk() as desk:
        few, many = (filled(desk.folder / str(count), count) for count in (10, 10_000))
        programs = {"bare": (BARE, few), "few": (GAME, few), "many": (GAME, many)}
        if tanglet := shutil.which("tanglet") or shutil.which("/usr/games/tanglet"):
            programs["tanglet"] = ([tanglet], few)
        times = {name: [] for name in programs}
        for _ in range(1 + LAUNCHES):
            for name, (command, home) in programs.items():
                desk.move_to(home)
                times[name].append(desk.first_paint(command))
    ms = {name: median(runs[1:]) for name, runs in times.items()}
    rival = f"{ms['tanglet']:.0f} ms" if tanglet else "not installed"
    for name, what, baseline in (
        ("few", "Launch to Home painted", f"bare window {ms['bare']:.0f} ms; tanglet {rival}"),
        ("many", "The same with 10,000 games stored", ""),
    ):
        ratio = ms[name] / ms["bare"]
        yield Row(what, f"{ms[name]:.0f} ms, {ratio:.2f} × bare", baseline, "2 × bare", ratio <= 2)


def start():
    with Desk() as desk:
        bare = high(desk.probe("bare", "input"))
        for game, title in TITLES.items():
            ms = median(desk.probe("start", game) for _ in range(5))
            what, baseline = f"Start to a playable table, cold: {title}", f"bare {bare:.1f} ms"
            yield Row(what, f"{ms:.0f} ms", baseline, "200 ms", ms <= 200)


def frames():
    scenes = {"tumble": "ten dice and the sand", "chain": "a bonus chain, 12 players"}
    for scale in (1, 2):
        with Desk(1366 * scale, 768 * scale) as desk:
            bare, most = high(desk.probe("bare", "frame", scale=scale)), 8 * scale
            for probe, scene in scenes.items():
                ms = high(desk.probe(probe, scale=scale))
                what, baseline = f"A frame at scale {scale}, 95%: {scene}", f"bare {bare:.1f} ms"
                yield Row(what, f"{ms:.1f} ms", baseline, f"{most} ms", ms <= most)


def inputs():
    with Desk() as desk:
        bare = high(desk.probe("bare", "input"))
        for game, title in TITLES.items():
            ms = high(desk.probe("inputs", game))
            what = f"A key or click, saved and painted, 95%: {title}"
            yield Row(what, f"{ms:.1f} ms", f"bare {bare:.1f} ms", "16 ms", ms <= 16)


def words():
    def timed(job, *arguments):
        start = time.perf_counter()
        job(*arguments)
        return 1000 * (time.perf_counter() - start)

    def lay_every_noun(throw):
        return [throw.lay(word) for word in noun_list(throw.language).offered]

    for language in LANGUAGES:
        word_index(language)
        plain, jokers = throws(language, 1000), with_two_jokers(language, 1000)
        usual = median(timed(best_words, throw, 3) for throw in plain)
        # The best of three, or the worst case would be a hiccup of the machine's.
        worst = max(min(timed(best_words, throw, 3) for _ in range(3)) for throw in jokers)
        scan = f"trying every noun {median(timed(lay_every_noun, t) for t in plain[:3]):.0f} ms"
        what = f"The best three words, {language}"
        yield Row(f"{what}: median", f"{usual:.2f} ms", scan, "1 ms", usual <= 1)
        yield Row(f"{what}: worst with two jokers", f"{worst:.1f} ms", "", "20 ms", worst <= 20)


def with_two_jokers(language, count):
    chance, found = Chance("bench", "jokers"), []
    while len(found) < count:
        faces = tuple(chance.choice(sides) for sides in bundled_dice(language))
        if sum(face in JOKERS for face in faces) >= 2:
            found.append(Throw(faces, language))
    return found


def load():
    """The program itself under a window manager, played through the X server."""
    with Desk() as desk, desk.running(["openbox"]):
        time.sleep(1)
        with desk.running(BARE) as window:
            wait_for(desk.lit)
            time.sleep(1)
            idle, bare = f"bare {processor_share(window.pid, 5):.2f}%", megabytes(window.pid)
        wait_for(lambda: not desk.lit())
        store, match = Store(desk.home), table.word_dice(10, language="pl")
        match.play(Roll(tuple("CHRNSZA~*K")))
        store.games.start(table.lucky_box(12))
        words = store.games.start(match)

        def press(*keys):
            for key in keys:
                desk.xdotool("key", key)
                time.sleep(1)

        with desk.running(GAME) as game:
            time.sleep(5)
            shares = {"waiting on Home": (processor_share(game.pid, 10), 1)}
            press("Return", "Return", *"szar")
            shares["while the sand runs"] = processor_share(game.pid, 20), 5
            # A misspelt word brings in all that Enchant has.
            press(*"hn", "ctrl+Return", "ctrl+Return", "Return")
            assert store.games.load(words).match.state.turns, "the keys did not play a turn"
            store.games.delete(words)
            press("Escape", "Left", "Return", "Return", "Return", "F2")
            assert store.history.open_games()[0].hinted, "the keys did not reach Lucky Box"
            shares["waiting at a table, with a hint"] = processor_share(game.pid, 10), 1
            memory = megabytes(game.pid)
            desk.xdotool("getactivewindow", "windowminimize", "--sync")
            time.sleep(2)
            shares["minimised"] = processor_share(game.pid, 10), 0
        store.close()
    for when, (share, most) in shares.items():
        met = share < most if most else share == 0
        yield Row(f"CPU {when}", f"{share:.2f}%", idle, f"{most}%" if most else "none", met)
    measured = f"{memory:.0f} MB, {memory / bare:.2f} × bare"
    yield Row("Memory in play", measured, f"bare {bare:.0f} MB", "3 × bare", memory <= 3 * bare)


def growth():
    with Desk() as desk:
        sizes = desk.probe("growth")
    grown = sizes[-1] - sizes[0]
    # A leak of one table for each game would come to a hundred times as much.
    yield Row(
        "Memory after 50 more games",
        f"{grown:+.1f} MB",
        f"{sizes[0]:.0f} MB before",
        "1 MB",
        grown <= 1,
    )


PARTS = {part.__name__: part for part in (launch, start, frames, inputs, words, load, growth)}

"""Whether the suggested head starts let everybody win."""

from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.catalogue import BOXES
from game.core.match import Match
from game.core.players import LEVELS, Player
from game.head_starts import Handicapper
from game.storage.store import Store
from tests.bench.row import Row

GAMES = 300
FAIR = 22, 45


def head_starts(games=GAMES):
    dice, cards = BOXES["word-dice"], BOXES["lucky-box"]
    for title, box, options in (
        ("Lucky Box", cards, cards.usual_options(None)),
        ("Word Dice", dice, dice.usual_options("pl")),
        ("all play", dice, replace(dice.usual_options("pl"), all_play=True)),
    ):
        with TemporaryDirectory() as folder:
            store = Store(Path(folder), count(1_750_000_000).__next__)
            evened, plain = wins(store, box, options, games)
            store.close()
        shares = [100 * evened[level] / games for level in LEVELS]
        yield Row(
            f"Wins of easy, medium and expert with head starts: {title}",
            ", ".join(f"{share:.0f}%" for share in shares),
            "with none " + ", ".join(f"{100 * plain[level] / games:.0f}%" for level in LEVELS),
            "{} to {}% each".format(*FAIR),
            all(FAIR[0] <= share <= FAIR[1] for share in shares),
        )


def wins(store, box, options, games):
    """Of three people who play as the levels do, and of whom nothing is known at first."""
    evened, plain = Counter(), Counter()
    for number in range(games):
        levels = LEVELS[number % 3 :] + LEVELS[: number % 3]
        people = [Player(level) for level in levels]
        found = Handicapper(store, box.rules.name).suggest(people, options)
        given = [replace(p, head_start=f.head_start) for p, f in zip(people, found, strict=True)]
        match = Match(box.rules, given, options, f"bench {number}")
        play_out(box, match, levels)
        store.games.start(match)
        evened.update(levels[seat] for seat in match.state.winners)
        # No computer looks at the scores, so the same game without them begins with the same moves.
        printed = Match(box.rules, people, options, match.seed)
        for event in match.events:
            printed.play(event)
        play_out(box, printed, levels)
        plain.update(levels[seat] for seat in printed.state.winners)
    return evened, plain


def play_out(box, match, levels):
    while not match.state.finished:
        match.play(box.next_event(match, levels))

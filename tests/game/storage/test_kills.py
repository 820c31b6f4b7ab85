import subprocess
import sys

import pytest

from game.core.chance import Chance
from game.storage.faults import Saving
from tests.game.random_play import played
from tests.game.table import ROOT, lucky_box

PLAYER = """
from game.storage.store import Store
from tests.game.random_play import play_out
from tests.game.table import lucky_box

store, match = Store(), lucky_box(12)
game = store.games.start(match)
print(game, flush=True)
for _ in play_out(match, "choices"):
    store.games.save(game, match, b"%d" % len(match.events))
    print(len(match.events), flush=True)
input()
"""


@pytest.mark.slow
def test_every_accepted_move_survives_a_kill(launch):
    events = played(lucky_box(12), "choices").events
    chance = Chance("kills", "moments")
    for _ in range(5):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", PLAYER], cwd=ROOT, **pipes) as app:
            told = [app.stdout.readline() for _ in range(2 + chance.below(80))]
            app.kill()
            game, *_, accepted = b"".join([*told, app.stdout.read()]).decode().split()
        store = launch()
        _, match, table = store.games.load(game)
        assert (store.saving, store.take_recoveries()) == (Saving.YES, [])
        assert int(table) == len(match.events) >= int(accepted)
        assert match.events == events[: len(match.events)]
        store.close()

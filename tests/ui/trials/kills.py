"""Kills the program at random moments of play: `python -m tests.ui.trials.kills [TIMES] [SEED]`.

The victim plays through the real window, and reports each move once the window has painted it.
After each SIGKILL the store must open, and hold the last reported move or the one after it.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.storage.faults import Saving
from game.storage.store import Store

ROOT = Path(__file__).parents[3]


def kill_again_and_again(home, times, seed):
    """Returns how many moves were seen."""
    chance, moves = random.Random(seed), 0
    for _ in range(times):
        command = [sys.executable, "-m", "tests.ui.support.victim", str(home), str(chance.random())]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as victim:
            lines = [victim.stdout.readline() for _ in range(chance.randint(1, 40))]
            time.sleep(chance.uniform(0, 0.05))
            assert victim.poll() is None, "the program stopped by itself"
            victim.kill()
            lines += victim.stdout.readlines()
        reports = [json.loads(line) for line in lines if line.endswith(b"\n")]
        _check(home, reports)
        moves += len(reports)
    return moves


def _check(home, reports):
    store = Store(home)
    assert store.saving is Saving.YES and not store.take_recoveries()
    for game_id, seen in {report["game"]: report for report in reports}.items():
        saved = store.games.load(game_id)
        events = json.loads(msgspec.json.encode(saved.match.events))
        # The move that was cut short may have been the eraser's.
        kept = len(seen["events"]) - seen["erases_next"]
        assert events[:kept] == seen["events"][:kept], "a move that had been seen is gone"
        if events == seen["events"] and seen["word"]:
            moment = json.loads(saved.table)
            word = "".join(tile["letter"] for tile in moment["rack"]["tiles"])
            assert word.startswith(seen["word"]), "a letter that had been seen is gone"
            assert moment["seconds_used"] > seen["seconds_used"] - 1, "the sand ran backwards"
    store.close()


if __name__ == "__main__":
    times, seed = (int(argument) for argument in [*sys.argv[1:], *(200, 1)[len(sys.argv) - 1 :]])
    with TemporaryDirectory() as folder:
        seen = kill_again_and_again(Path(folder), times, seed)
    print(f"{times} kills, {seen} moves seen, none lost")

"""Times the whole program with few games and with many: `python -m tests.bench.many_games`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

RUNS = 15


def launch():
    """Milliseconds from the first import to Home painted, and from there to History painted."""
    start = perf_counter()
    from game.storage.store import Store
    from ui.controllers.clock import Clock
    from ui.flows.app import App
    from ui.window import Window, application

    qt, window = application(), Window()
    app = App(window, Clock(), Store())
    window.show()
    qt.processEvents()
    home = perf_counter()
    app.history()
    qt.processEvents()
    print(json.dumps([1000 * (home - start), 1000 * (perf_counter() - home)]))
    app.shut_down()


def compare():
    from tests.game.storage.measure import filled

    with TemporaryDirectory() as name:
        times = {filled(Path(name, str(count)), count): [] for count in (10, 10_000)}
        for _ in range(RUNS):
            for home, runs in times.items():
                more = {"KITCHEN_TABLE_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
                command = [sys.executable, "-m", "tests.bench.many_games", "launch"]
                runs.append(json.loads(subprocess.check_output(command, env=os.environ | more)))
    for index, what in enumerate(("Start-up", "History")):
        few, many = (median(run[index] for run in runs) for runs in times.values())
        print(f"{what}: {few:.0f} ms with 10 games, {many:.0f} ms with 10,000")


if __name__ == "__main__":
    launch() if sys.argv[1:] else compare()

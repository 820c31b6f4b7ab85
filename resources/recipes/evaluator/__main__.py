"""python -m resources.recipes.evaluator: writes resources/bots/lucky-box.npz."""

import argparse
import io
import sys
import time
from pathlib import Path
from statistics import fmean

import numpy as np

from game.core.disk import write_file
from game.lucky_box.coach.network import Layers, load_layers
from resources import resource
from resources.recipes.evaluator.jit import COMPILES
from resources.recipes.evaluator.training import FIRST_RATE, train

GAMES = 1_808_000
BATCHES_A_CHECKPOINT = 250
# A narrower network with fewer features, from 544,000 games.
FIRST_WEIGHTS = Path(__file__).with_name("first-weights.npz")


def save(net: Layers, path: Path) -> None:
    data = io.BytesIO()
    np.savez_compressed(data, **{name: w.astype(np.float16) for name, w in net._asdict().items()})
    write_file(path, data.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Lucky Box evaluator by self-play.")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--out", type=Path, default=resource("bots", "lucky-box.npz"))
    parser.add_argument("--rate", type=float, default=FIRST_RATE, help="the first learning rate")
    parser.add_argument("--resume", type=Path, default=FIRST_WEIGHTS, help="weights to go on from")
    parser.add_argument("--afresh", action="store_true", help="start from random weights instead")
    options = parser.parse_args()
    if not COMPILES:
        sys.exit("Training needs Numba: pip install -e '.[recipes]'")
    scores = []
    resumed = None if options.afresh else load_layers(options.resume)
    batches = train(options.games, options.seed, first_rate=options.rate, resumed=resumed)
    for games, net, mean_score in batches:
        scores.append(mean_score)
        if len(scores) == BATCHES_A_CHECKPOINT or games >= options.games:
            save(net, options.out)
            print(f"{games} games, {time.process_time():.0f} s: {fmean(scores):.2f}", flush=True)
            scores.clear()


if __name__ == "__main__":
    main()

"""The figures of its page in docs: python -m tests.bench.lucky_box_coach PART [COUNT]."""

import argparse
from collections import defaultdict
from itertools import count

import numpy as np
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.players import LEVELS
from game.lucky_box.coach.bots import choose
from game.lucky_box.coach.choices import price_of
from game.lucky_box.coach.guide import Rule
from game.lucky_box.coach.outcomes import MARGIN
from game.lucky_box.coach.review import review
from game.lucky_box.coach.weighing import Options
from game.lucky_box.events import BonusMark, Mark
from resources.recipes.evaluator.jit import COMPILES
from resources.recipes.evaluator.roll_outs import roll_out
from tests.bench.lucky_draws import kindness
from tests.game.lucky_box.coach import truth
from tests.game.lucky_box.coach.bot_games import bot_game, decisions, odd_deck, plain_move

ROLL_OUTS = 1000


def mean(values):
    return f"{np.mean(values):.1f} ± {np.std(values, ddof=1) / np.sqrt(len(values)):.1f}"


def deck(games=100):
    for level in LEVELS:
        matches = (bot_game([level], f"odd {n}", deck=odd_deck()) for n in range(games))
        print(level, mean([match.state.scores[0] for match in matches]))


def tables(games=100):
    def pick(sight, level):
        if level == "aloof expert":
            return choose(replace(sight, opponents=()), "expert")
        return choose(sight, level)

    for levels in ("expert", "medium", "easy"), ("expert", "aloof expert"):
        ends = [bot_game(levels, f"table {n}", pick).state for n in range(games)]
        for seat, level in enumerate(levels):
            wins = sum((seat in end.winners) / len(end.winners) for end in ends)
            scores = mean([end.scores[seat] for end in ends])
            moons = mean([end.score(seat).moons for end in ends])
            print(f"{level}: {scores}, of which moons {moons}; wins {wins / games:.0%}", flush=True)


def luck(games=50):
    """Over many games luck should come to nothing, whoever plays."""
    for level in LEVELS:
        matches = [bot_game([level], f"luck {n}") for n in range(games)]
        reviews, draws = [review(match, 0) for match in matches], list(map(kindness, matches))
        parts = {part: mean([getattr(r, part) for r in reviews]) for part in ("luck", "skill")}
        parts["luck less the draws"] = mean(np.subtract([r.luck for r in reviews], draws))
        share = np.mean([r.best_share for r in reviews])
        print(level, f"start {reviews[0].start:.1f}", parts, f"no mistake {share:.0%}", flush=True)


def guide(games=1000):
    """The plain player, who knows only the guide's rules."""
    played = (bot_game([set(Rule)], f"guide {n}", plain_move) for n in range(games))
    print(mean([match.state.scores[0] for match in played]))


def style(games=100):
    """How the expert plays, beside the weaker levels."""
    for level in LEVELS:
        seen = defaultdict(list)
        for match in (bot_game([level], f"style {n}") for n in range(games)):
            end, moves = match.state.sheets[0], [move for _, _, move in decisions(match)]
            seen["full cards"].append(sum(tally.cards for tally in end.rounds))
            seen["rounds of three stars"].append(sum(tally.stars == 3 for tally in end.rounds))
            seen["moons"].append(end.moons)
            seen["lightning left"].append(end.lightning)
            seen["bonus marks"].append(sum(isinstance(move, BonusMark) for move in moves))
            prices = [price_of(sight, m) for _, sight, m in decisions(match) if isinstance(m, Mark)]
            for price in range(3):
                seen[f"marks for {price}{'+' * (price == 2)} lightning"].append(
                    sum(min(paid, 2) == price for paid in prices)
                )
        print(level, {name: mean(values) for name, values in seen.items()}, flush=True)


def reasons(mistakes=1000):
    """Checks all that the coach says of so many mistakes, and counts it."""
    for said, times in sorted(truth.check(mistakes).items(), key=repr):
        print(f"{said!r}: {times}")


def disputed_moves():
    """One move from each game of the weaker levels that the coach would have played otherwise."""
    for n in count():
        match = bot_game([LEVELS[n % 2]], f"verdict {n}")
        for _, sight, move in Chance(str(n), "a move").shuffled(decisions(match)):
            if (verdict := Options(sight).verdict(move)).loss > 0:
                yield sight, move, verdict
                break


def verdicts(moves=200):
    if not COMPILES:
        raise SystemExit("Roll-outs need Numba: pip install -e '.[recipes]'")
    found = []
    for n, (sight, move, verdict) in zip(range(moves), disputed_moves(), strict=False):
        gaps = -np.diff(roll_out(sight, [verdict.best, move], ROLL_OUTS, n))
        found.append((verdict.loss, gaps.mean(), gaps.var(ddof=1) / ROLL_OUTS))
    said, real, noise = np.array(found).T
    for low, high in (0, MARGIN), (MARGIN, 1.5), (1.5, 3), (3, np.inf), (MARGIN, np.inf):
        band = (low < said) & (said <= high)
        error = np.sqrt(max(np.mean((said - real)[band] ** 2 - noise[band]), 0))
        print(
            f"{low} to {high}: {band.sum()} moves, {np.sum(real[band] > 0)} confirmed; "
            f"coach {said[band].mean():.2f}, roll-outs {real[band].mean():.2f}, error {error:.2f}"
        )
    print(f"a roll-out's own standard error: {np.sqrt(noise.mean()):.2f}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (deck, tables, luck, verdicts, reasons, style, guide)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("count", type=int, nargs="?")
    options = parser.parse_args()
    parts[options.part](*([options.count] if options.count else []))

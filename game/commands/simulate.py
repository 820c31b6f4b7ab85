"""`simulate`."""

import time
from argparse import Namespace
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from game.catalogue import BOXES, box_of
from game.commands.output import report, say
from game.commands.progress import progress_bar
from game.core.chance import seed_from
from game.core.errors import BadInput, Cause
from game.core.match import Match
from game.core.players import Level, Player


def simulate(arguments: Namespace) -> int:
    box, levels = BOXES[arguments.game], arguments.bots
    options = box.usual_options(arguments.language)
    starts = arguments.head_starts or [0] * len(levels)
    _check(starts, len(levels), box.rules.most_head_start(options))
    players = [Player(bot, bot, head_start=n) for bot, n in zip(levels, starts, strict=True)]

    def new_match(number: int) -> Match[Any, Any]:
        seed = seed_from(f"{arguments.seed}\n{number}".encode(errors="backslashreplace"))
        return Match(box.rules, players, options, seed)

    # An untimed game loads the word list or the weights, so that no move is charged for it.
    _play_out(new_match(0), levels)
    scores: list[list[int]] = [[] for _ in levels]
    turns: list[list[int]] = [[] for _ in levels]
    wins, slowest = [0] * len(levels), 0.0
    with progress_bar(arguments.games) as advance:
        for number in range(1, arguments.games + 1):
            match = new_match(number)
            slowest = max(slowest, _play_out(match, levels))
            for seat, score in enumerate(match.state.scores):
                scores[seat].append(score)
                wins[seat] += seat in match.state.winners
            for seat, points in enumerate(box.turn_points(match.state) or ()):
                turns[seat] += points
            advance()

    fields = {
        "games": arguments.games,
        "mean_scores": [_mean(seat) for seat in scores],
        "wins": wins,
        "slowest_move_ms": round(1000 * slowest, 1),
        "standard_errors": [_error(seat) for seat in scores],
    }
    if any(turns):
        fields["points_a_turn"] = [_mean(seat) for seat in turns]
        fields["points_a_turn_errors"] = [_error(seat) for seat in turns]
    if arguments.json:
        report(True, fields, "")
        return 0
    for seat, level in enumerate(levels):
        pace = f", {_estimate(turns[seat])} a turn" if turns[seat] else ""
        say(f"{level:<6}  mean score {_estimate(scores[seat])}{pace}, won {wins[seat]}")
    say(f"games: {arguments.games}; slowest move: {fields['slowest_move_ms']} ms")
    return 0


def _check(head_starts: Sequence[int], seats: int, most: int) -> None:
    if len(head_starts) != seats:
        detail = f"expected {seats}, one for each seat of --bots, not {len(head_starts)}"
        raise BadInput(Cause.BAD_VALUE, field="--head-starts", detail=detail)
    if max(head_starts) > most:
        detail = f"expected 0 to {most}, not {max(head_starts)}"
        raise BadInput(Cause.BAD_VALUE, field="--head-starts", detail=detail)


def _play_out(match: Match[Any, Any], levels: Sequence[Level]) -> float:
    """Returns the seconds that the slowest move took."""
    slowest = 0.0
    while not match.state.finished:
        started = time.perf_counter()
        event = box_of(match).next_event(match, levels)
        slowest = max(slowest, time.perf_counter() - started)
        match.play(event)
    return slowest


def _mean(values: Sequence[int]) -> float | None:
    return round(fmean(values), 3) if values else None


def _error(values: Sequence[int]) -> float | None:
    """The standard error of the mean."""
    return round(stdev(values) / sqrt(len(values)), 3) if len(values) > 1 else None


def _estimate(values: Sequence[int]) -> str:
    error = _error(values)
    return f"{fmean(values):.2f}" + ("" if error is None else f" ± {error:.2f}")

"""`simulate`."""

import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from game.catalogue import GAMES
from game.commands.output import report
from game.commands.progress import progress_bar
from game.core.chance import seed_from
from game.core.match import Match
from game.core.players import Level, Player
from game.lucky_box import events as lucky_box
from game.lucky_box.dealer import deal
from game.lucky_box.deck import standard_deck
from game.lucky_box.rules import NUMBERS_A_ROUND, LuckyBox
from game.word_dice import cup
from game.word_dice import events as word_dice
from game.word_dice.coach.bots import next_event
from game.word_dice.rules import WORD_DICE, WordDice

_NextEvent = Callable[[Match[Any, Any], Sequence[Level]], Any]


def simulate(arguments: Namespace) -> int:
    rules, levels = GAMES[arguments.game], arguments.bots
    words = rules is WORD_DICE
    options = word_dice.Options(arguments.language) if words else lucky_box.Options()
    step: _NextEvent = _word_dice_event if words else _lucky_box_event
    players = [Player(level, level) for level in levels]

    def new_match(number: int) -> Match[Any, Any]:
        seed = seed_from(f"{arguments.seed}\n{number}".encode(errors="backslashreplace"))
        return Match(rules, players, options, seed)

    # An untimed game loads the word list or the weights, so that no move is charged for it.
    _play_out(new_match(0), levels, step)
    scores: list[list[int]] = [[] for _ in levels]
    turns: list[list[int]] = [[] for _ in levels]
    wins, slowest = [0] * len(levels), 0.0
    with progress_bar(arguments.games) as show:
        for number in range(1, arguments.games + 1):
            match = new_match(number)
            slowest = max(slowest, _play_out(match, levels, step))
            for seat, score in enumerate(match.state.scores):
                scores[seat].append(score)
                wins[seat] += seat in match.state.winners
            for turn in match.state.turns if words else ():
                turns[turn.seat].append(turn.score.total)
            show(number)

    fields = {
        "games": arguments.games,
        "mean_scores": [_mean(seat) for seat in scores],
        "wins": wins,
        "slowest_move_ms": round(1000 * slowest, 1),
        "standard_errors": [_error(seat) for seat in scores],
    }
    if words:
        fields["points_a_turn"] = [_mean(seat) for seat in turns]
        fields["points_a_turn_errors"] = [_error(seat) for seat in turns]
    if arguments.json:
        report(True, fields, "")
        return 0
    for seat, level in enumerate(levels):
        pace = f", {_estimate(turns[seat])} a turn" if turns[seat] else ""
        print(f"{level:<6}  mean score {_estimate(scores[seat])}{pace}, won {wins[seat]}")
    print(f"games: {arguments.games}; slowest move: {fields['slowest_move_ms']} ms")
    return 0


def _play_out(match: Match[Any, Any], levels: Sequence[Level], step: _NextEvent) -> float:
    """Returns the seconds that the slowest move took."""
    slowest = 0.0
    while not match.state.finished:
        started = time.perf_counter()
        event = step(match, levels)
        slowest = max(slowest, time.perf_counter() - started)
        match.play(event)
    return slowest


def _word_dice_event(
    match: Match[WordDice, word_dice.Event], levels: Sequence[Level]
) -> word_dice.Event:
    state = match.state
    if state.throw is None:
        return cup.roll(state, word_dice.dice_of(state.options), match.seed)
    return next_event(state, match.seed, levels[state.seat])


def _lucky_box_event(
    match: Match[LuckyBox, lucky_box.Event], levels: Sequence[Level]
) -> lucky_box.Event:
    # These load NumPy.
    from game.lucky_box.coach.bots import choose
    from game.lucky_box.coach.sight import sight_of

    if dealt := deal(match.state, standard_deck(), match.seed):
        return dealt
    # As at a table, everybody is done with one number before the next is turned up.
    _, seat = min(
        (sheet.played - bool(sheet.waiting), seat)
        for seat, sheet in enumerate(match.state.sheets)
        if sheet.offer or sheet.waiting or (match.state.numbers and sheet.played < NUMBERS_A_ROUND)
    )
    return choose(sight_of(match, seat), levels[seat])


def _mean(values: Sequence[int]) -> float | None:
    return round(fmean(values), 3) if values else None


def _error(values: Sequence[int]) -> float | None:
    """The standard error of the mean."""
    return round(stdev(values) / sqrt(len(values)), 3) if len(values) > 1 else None


def _estimate(values: Sequence[int]) -> str:
    error = _error(values)
    return f"{fmean(values):.2f}" + ("" if error is None else f" ± {error:.2f}")

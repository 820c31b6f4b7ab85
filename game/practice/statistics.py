"""How a player has been doing lately. All of it is slow enough to need a worker thread."""

from collections.abc import Callable
from datetime import date, datetime
from statistics import fmean
from typing import Any, Final

from msgspec import Struct

from game.core.errors import BadInput
from game.core.match import Match
from game.practice.puzzles import lesson_from
from game.practice.topics import Topic, card_parts, word_parts
from game.storage.store import Store
from game.word_dice.rules import WORD_DICE, WordDice
from game.word_dice.scoring import WordScore
from game.words.nouns import noun_list

LATEST_GAMES: Final = 30
BEST_WORDS: Final = 5


class Statistics(Struct, frozen=True):
    games: int
    # Oldest first: Lucky Box's final score, or Word Dice's points a turn.
    scores: tuple[tuple[datetime, float], ...]
    # For the same games, from 0 to 1.
    shares: tuple[float, ...]
    # Mean points a game. None is the penalty, which is never above zero.
    parts: tuple[tuple[Topic | None, float], ...]
    best_words: tuple[tuple[str, int], ...]


def statistics(
    store: Store,
    game: str,
    player: str,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Statistics:
    sittings = store.practice.sittings(game, player, LATEST_GAMES)
    scores, shares, parts = [], [], []
    words: list[tuple[str, int]] = []
    for done, sitting in enumerate(reversed(sittings)):
        progress(done, len(sittings))
        if (match := _finished(store, sitting.game_id)) is None:
            continue
        seat, share = sitting.seat, sitting.share
        turns = len(match.state.turns_of(seat)) if match.rules is WORD_DICE else 1
        # The game can be won before the cup has gone round.
        if not turns:
            continue
        if share is None:
            share = lesson_from(match, seat).share
            store.practice.set_share(sitting.game_id, match, seat, share)
        scores.append((sitting.played, match.state.scores[seat] / turns))
        shares.append(share)
        parts.append(_parts(match, seat))
        words += _words(match.state, seat) if match.rules is WORD_DICE else []
    progress(len(sittings), len(sittings))
    means = [(topic, fmean(one[topic] for one in parts)) for topic in (parts[0] if parts else ())]
    # A word that was played twice is listed once, at its best.
    at_best = dict(sorted(words))
    best = sorted(at_best.items(), key=lambda word: -word[1])[:BEST_WORDS]
    return Statistics(len(scores), tuple(scores), tuple(shares), tuple(means), tuple(best))


def study(store: Store, game_id: str, today: date) -> None:
    """Keeps the share and the puzzles of each person who played a game to its end."""
    if (match := _finished(store, game_id)) is None:
        return
    seating = match.state.seating
    for seat in seating.present:
        if not seating.players[seat].bot:
            lesson = lesson_from(match, seat)
            store.practice.set_share(game_id, match, seat, lesson.share)
            store.practice.add_puzzles(game_id, lesson.puzzles, today)


def _finished(store: Store, game_id: str) -> Match[Any, Any] | None:
    """The window may have taken a move back since the worker was given the game."""
    try:
        match = store.games.load(game_id).match
    except BadInput:
        return None
    return match if match.state.finished else None


def _parts(match: Match[Any, Any], seat: int) -> dict[Topic | None, int]:
    if match.rules is not WORD_DICE:
        return dict(card_parts(match.state.score(seat)))
    total = sum((turn.score for turn in match.state.turns_of(seat)), WordScore())
    return dict([*word_parts(total), (None, -total.penalty)])


def _words(state: WordDice, seat: int) -> list[tuple[str, int]]:
    nouns = noun_list(state.options.language)
    return [
        (turn.word, turn.score.total)
        for turn in state.turns_of(seat)
        if turn.word and not nouns.is_blocked(turn.word)
    ]

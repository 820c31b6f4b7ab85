"""What a finished game earned besides its score."""

from datetime import date
from typing import NamedTuple

from game.practice.daily import daily_of
from game.storage.games import SavedGame
from game.storage.practice import PersonalBest
from game.storage.store import Store


class Achievements(NamedTuple):
    best: PersonalBest | None
    # Of a daily deal: its day, and the days in a row if that is today.
    day: date | None
    streak: int | None
    from_a_file: bool = False


def achievements(store: Store, saved: SavedGame, today: date) -> Achievements:
    if store.history.is_from_a_file(saved.id):
        return Achievements(None, None, None, from_a_file=True)
    match, day = saved.match, daily_of(saved.match)
    name = match.state.seating.players[0].name
    streak = store.practice.streak(match.rules.name, today, name) if day == today else None
    return Achievements(store.practice.personal_best(saved.id), day, streak)

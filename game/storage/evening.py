"""Tonight: the games played since the last long break, and who has won them."""

from collections import Counter
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Final

from msgspec import Struct

from game.core.players import Player, name_key
from game.storage.database import Part
from game.storage.history import Summary, summaries
from game.storage.rows.stored_game import Seat

# So many seconds without a move end an evening.
BREAK: Final = 6 * 60 * 60
# More than any evening holds. It bounds the work where a stopped clock gave all games one time.
_MOST_GAMES: Final = 200


class Wins(Struct, frozen=True):
    player: Player
    # By the name of the rules, for each game that they have played tonight.
    by_game: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.by_game.values())


class Tally(Struct, frozen=True):
    # Most wins first.
    players: tuple[Wins, ...]
    # The last played first.
    game_ids: tuple[str, ...]

    @property
    def games(self) -> int:
        return len(self.game_ids)


class Evening(Part):
    def tally(self, game_id: str) -> Tally | None:
        """Of tonight's games like this one: among people, or of one person against computers.

        None if this one was solo, or belongs to an evening that is over.
        """
        now = self._database.now()
        return _tally(self._database.read(lambda db: _games(db, now)), game_id)


def _games(db: Connection, now: float) -> list[Summary]:
    """The last played first, and none if the evening is over."""
    # A game that came from a file, and has had no move since, was played somewhere else.
    query = """SELECT number, CAST(started AS REAL), CAST(played AS REAL) FROM games
        WHERE deleted IS NULL AND (origin IS NULL OR played != started)
        ORDER BY played DESC, number DESC LIMIT ?"""
    numbers, earliest = [], now
    for number, started, played in db.execute(query, [_MOST_GAMES]).fetchall():
        if earliest - (played or 0) >= BREAK:
            break
        numbers.append((number,))
        # Only a game's first and last moves have a time, and the first may be another day's.
        for time in (played or 0, started or 0):
            if earliest - time < BREAK:
                earliest = min(earliest, time)
    return summaries(db, numbers)


def _tally(evening: Sequence[Summary], game_id: str) -> Tally | None:
    contests = [game for game in evening if game.finished and len(game.seats) > 1]
    this = next((game for game in contests if game.id == game_id), None)
    if this is None:
        return None
    games = [game for game in contests if _among_people(game) == _among_people(this)]
    players: dict[tuple[str, bool], tuple[Player, Counter[str]]] = {}
    for game in games:
        for seat in sorted(game.seats, key=lambda seat: (not seat.won, -seat.score)):
            key = name_key(seat.player.name), _is_person(seat)
            _, wins = players.setdefault(key, (seat.person, Counter()))
            wins[game.game] += seat.won
    found = (Wins(player, dict(wins)) for player, wins in players.values())
    ranked = tuple(sorted(found, key=lambda each: -each.total))
    return Tally(ranked, tuple(game.id for game in games))


def _is_person(seat: Seat) -> bool:
    return not seat.person.bot


def _among_people(game: Summary) -> bool:
    return sum(map(_is_person, game.seats)) > 1

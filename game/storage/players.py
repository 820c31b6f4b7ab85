"""The people who have played, known by their names."""

from sqlite3 import Connection

from game.core.players import NameFault, Player, is_stand_in, name_fault, name_key, tidy_name
from game.storage.database import Part
from game.storage.rows import player_rows


class Players(Part):
    def all(self) -> list[Player]:
        return self._database.read(player_rows.all_players)

    def find(self, name: str) -> Player | None:
        return self._database.read(lambda db: player_rows.find(db, name))

    def last_table(self, *, solo: bool) -> list[Player]:
        return self._database.read(lambda db: player_rows.last_table(db, solo))

    def remember(self, player: Player) -> None:
        """Starting a game does this for all at the table."""
        self._database.write(lambda db: player_rows.remember(db, player))

    def rename(self, name: str, typed: str) -> NameFault | None:
        """REPEATED means that the name is somebody else's: perhaps a merge is wanted."""
        typed = tidy_name(typed)
        others = [other.name for other in self.all() if name_key(other.name) != name_key(name)]
        if fault := NameFault.EMPTY if is_stand_in(typed) else name_fault(typed, others):
            return fault

        def change(db: Connection) -> None:
            # When catching up with a file that couldn't be read, the name may prove taken.
            _merge(db, name, typed)
            player_rows.rename(db, name, typed)

        self._database.write(change)
        return None

    def merge(self, name: str, into: str) -> None:
        """Where the two played each other, `name` stays in that game as a guest."""
        self._database.write(lambda db: _merge(db, name, into))

    def remove(self, name: str) -> None:
        """Their games stay in the history, under their name."""
        self._database.write(lambda db: player_rows.remove(db, name))


def _merge(db: Connection, name: str, into: str) -> None:
    old, new = player_rows.number_of(db, name), player_rows.number_of(db, into)
    if old is not None and new is not None and old != new:
        player_rows.merge(db, old, new)

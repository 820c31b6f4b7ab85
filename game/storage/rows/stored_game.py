"""A game as it is stored: its packed record, and the facts that lists show without replaying."""

import hashlib
from enum import IntEnum
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.players import Player, name_key, without_head_start
from game.storage.revisions import Revision, Stamp
from game.storage.rows.solos import Solo

# Up to the year 3000, which is as far as Windows can make a date of.
LATEST_TIME: Final = 32_000_000_000
Time = Annotated[float, Meta(ge=0, le=LATEST_TIME)]


class Source(IntEnum):
    """How a game first came to be stored. Anybody can type a file up, so it earns less."""

    STARTED = 0
    # Played to its end here, it counts as played and won, but sets no best or daily result.
    OPEN_FILE = 1
    # It earns nothing, and its players are not taken for those of the same names here.
    FINISHED_FILE = 2


class Seat(Struct, frozen=True):
    # Under the name that they go by today, and with all the points that they began with.
    player: Player
    # The key of their last name in the record.
    recorded: str
    # False for a bot, a stand-in name, and a player who has been removed.
    remembered: bool
    score: Annotated[int, Meta(ge=-(2**62), le=2**62)]
    won: bool
    gone: bool
    # A computer played for them for a while, so their score is no record.
    stood_in_for: bool = False
    # Nor is it if the table voted a part of it in.
    voted: bool = False
    # Nor if they took a hint, had their helps changed or saw ahead. None, in the backups of
    # earlier releases, is whatever the game says.
    hinted: bool | None = None
    amended: bool | None = None

    @property
    def keys(self) -> set[str]:
        return {self.recorded, name_key(self.player.name)}

    @property
    def made(self) -> int:
        """The points that they played for."""
        return self.score - (self.player.head_start or 0)

    @property
    def person(self) -> Player:
        """Who is remembered for this seat, even if a computer has taken it over."""
        player = without_head_start(self.player)
        return replace(player, bot=None) if self.remembered else player


class Stamps(Struct, frozen=True):
    """When a game last changed at all, had a move made or erased, and was deleted or undeleted."""

    revision: Revision = 0
    # Of the move. Empty in the data of earlier releases.
    run: str = ""
    moved: Revision = 0
    deletion: Revision = 0

    @property
    def move(self) -> Stamp:
        return Stamp(self.run, self.moved)

    @property
    def latest(self) -> int:
        return max(self.revision, self.moved, self.deletion)


class StoredGame(Struct, frozen=True):
    id: str
    rules: str
    started: Time
    played: Time
    finished: bool
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    # The same for two copies of a game, whatever the players are called.
    fingerprint: bytes
    record: bytes
    table: bytes = b""
    # Tells which file the game came from, however far it has been played since.
    origin: bytes | None = None
    deleted: Time | None = None
    hinted: bool = False
    solo: Solo | None = None
    # Helps were changed, or a turn was taken back after a look ahead.
    amended: bool = False
    source: Source = Source.STARTED
    stamps: Stamps = Stamps()
    ended_early: bool = False

    def forked(self, deleted: float | None = None) -> "StoredGame":
        """A game that was played on differently in two places is two games."""
        game_id = hashlib.sha256(self.id.encode() + self.fingerprint).hexdigest()[:32]
        return replace(self, id=game_id, origin=None, deleted=deleted)

    def coming_from(self, source: Source) -> "StoredGame":
        """Without what a game from there can't earn."""
        if source is Source.STARTED:
            return self
        seats, solo = self.seats, self.solo and replace(self.solo, day=None, merit=None)
        if source is Source.FINISHED_FILE:
            seats = tuple(replace(seat, remembered=False) for seat in seats)
        return replace(self, seats=seats, solo=solo, source=source)

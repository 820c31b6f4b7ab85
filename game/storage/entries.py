"""A game as it is stored: its packed record, and the facts that lists show without replaying."""

import hashlib
import zlib
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalogue import GAMES
from game.core import record
from game.core.disk import LARGEST_FILE
from game.core.errors import BadInput, Cause
from game.core.match import Match
from game.core.players import Player, Rename, name_key
from game.storage.solos import Solo, solo_of

# Up to the year 3000, which is as far as Windows can make a date of.
LATEST_TIME: Final = 32_000_000_000
Time = Annotated[float, Meta(ge=0, le=LATEST_TIME)]


class Seat(Struct, frozen=True):
    # Under the name that they go by today.
    player: Player
    # The key of their last name in the record.
    recorded: str
    # False for a bot, a stand-in name, and a player who has been removed.
    remembered: bool
    score: Annotated[int, Meta(ge=-(2**62), le=2**62)]
    won: bool
    gone: bool

    @property
    def keys(self) -> set[str]:
        return {self.recorded, name_key(self.player.name)}

    @property
    def person(self) -> Player:
        """Who is remembered for this seat, even if a computer has taken it over."""
        return replace(self.player, bot=None) if self.remembered else self.player


class Entry(Struct, frozen=True):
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


def entry_for(game_id: str, match: Match[Any, Any], table: bytes, now: float) -> Entry:
    state = match.state
    scores, winners, gone = state.scores, state.winners, state.seating.gone
    human = [not player.bot for player in match.players]
    seats = tuple(
        Seat(player, name_key(player.name), human[at], scores[at], at in winners, at in gone)
        for at, player in enumerate(state.seating.players)
    )
    fingerprint, packed = fingerprint_of(match), zlib.compress(record.encode(match))
    entry = Entry(game_id, match.rules.name, now, now, state.finished, seats, fingerprint, packed)
    return replace(entry, table=table, hinted=bool(state.seating.hinted), solo=solo_of(match))


def fingerprint_of(match: Match[Any, Any]) -> bytes:
    facts = (match.rules.name, match.seed, record.set_options(match.options), moves(match))
    return _digest((len(match.players), *facts))


def with_origin(entry: Entry) -> Entry:
    names = [seat.recorded for seat in entry.seats]
    return replace(entry, origin=_digest((entry.fingerprint, names)))


def moves(match: Match[Any, Any]) -> list[Any]:
    return [event for event in match.events if not isinstance(event, Rename)]


def unpack(packed: bytes) -> Match[Any, Any]:
    if (data := _inflated(packed)) is None:
        raise BadInput(Cause.DAMAGED)
    return record.decode(data, GAMES)


def is_intact(packed: bytes) -> bool:
    """By its checksum, which is much quicker than replaying it."""
    return _inflated(packed) is not None


def under_todays_names(match: Match[Any, Any], seats: tuple[Seat, ...]) -> Match[Any, Any]:
    players, events = list(match.players), list(match.events)
    renamed = {event.player: at for at, event in enumerate(events) if isinstance(event, Rename)}
    for place, seat in enumerate(seats[: len(players)]):
        if place in renamed:
            events[renamed[place]] = Rename(place, seat.player.name)
        else:
            players[place] = replace(players[place], name=seat.player.name)
    if (players, events) == (list(match.players), match.events):
        return match
    again = Match(match.rules, players, match.options, match.seed)
    for event in events:
        again.play(event)
    return again


def _inflated(packed: bytes) -> bytes | None:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, LARGEST_FILE)
    except zlib.error:
        return None
    return data if unpacker.eof else None


def _digest(facts: object) -> bytes:
    return hashlib.sha256(msgspec.json.encode(facts)).digest()[:16]

"""From a match to what is stored of it, and back."""

import hashlib
import zlib
from contextlib import suppress
from typing import Any, Final, TypeVar

import msgspec
from msgspec.structs import replace

from game.catalogue import BOXES, GAMES, box_of
from game.core import record
from game.core.disk import LARGEST_FILE, require_within
from game.core.errors import BadInput, Cause
from game.core.match import Match
from game.core.players import Join, Player, Rename, name_key
from game.core.stored import decoded
from game.practice.daily import day_begun, is_standard
from game.storage.rows.solos import Solo
from game.storage.rows.stored_game import Seat, StoredGame
from game.words.other import OTHER

# A stored record outgrows its file: it is in UTF-8, spells its options out, and is played on.
LARGEST_STORED: Final = 10 * LARGEST_FILE

T = TypeVar("T")


def pack(game_id: str, match: Match[Any, Any], table: bytes, now: float) -> StoredGame:
    state = match.state
    scores, seating = state.scores, state.seating
    voted = [at for at in range(len(scores)) if box_of(match).had_a_vote(state, at)]
    amended = range(len(scores)) if seating.seen_ahead else seating.helps_changed
    endings = state.winners, seating.gone, seating.stood_in_for, voted, seating.hinted, amended
    human = [not player.bot for player in match.arrivals]
    starts = zip(seating.players, box_of(match).head_starts(state), strict=True)
    players = [replace(player, head_start=points or None) for player, points in starts]
    seats = tuple(
        Seat(
            player, name_key(player.name), human[at], scores[at], *(at in each for each in endings)
        )
        for at, player in enumerate(players)
    )
    data = record.encode(match)
    require_within(data, LARGEST_STORED)
    # A game in play is packed anew at every move, so quickly matters more than tightly.
    packed = zlib.compress(data, 6 if state.finished else 1)
    fingerprint = fingerprint_of(match)
    stored = StoredGame(
        game_id, match.rules.name, now, now, state.finished, seats, fingerprint, packed
    )
    stored = replace(stored, hinted=bool(seating.hinted), amended=seating.amended)
    return replace(stored, ended_early=seating.ended_early, table=table, solo=_solo_of(match))


def _solo_of(match: Match[Any, Any]) -> Solo | None:
    state, options = match.state, match.options
    player, *others = state.seating.players
    day = day_begun(match)
    # A daily deal that somebody has joined is still the try of whoever began it.
    if others and not day:
        return None
    box = box_of(match)
    language: str | None = box.language(options)
    terms = box.solo_terms(options, player)
    merit = result_of(match.rules.name, box.solo_measure(state))
    digest = hashlib.sha256(msgspec.json.encode((match.rules.name, terms))).hexdigest()[:16]
    spoilt = state.seating.hinted or state.seating.amended or state.seating.stood_in_for
    spoilt = spoilt or state.seating.ended_early or player.head_start
    counts = state.finished and not (spoilt or others or player.bot or box.had_a_vote(state, 0))
    if language and player.words:
        language, counts = player.words, counts and player.words != OTHER
    return Solo(digest, is_standard(match), language, day, merit if counts else None, shared=False)


def result_of(game: str, merit: int) -> int:
    """A solo game's measure from its merit, of which more is always better; or the reverse."""
    return -merit if BOXES[game].less_is_better else merit


def fingerprint_of(match: Match[Any, Any]) -> bytes:
    facts = (match.rules.name, match.seed, record.set_options(match.options), moves(match))
    words = [record.as_recorded(player, match).words for player in match.arrivals]
    starts = [player.head_start for player in match.players]
    # Without them, a game keeps the fingerprint that it had before players had either.
    later = [each for each in (words, starts) if any(each)]
    return _digest((len(match.players), *facts, *later))


def with_origin(stored: StoredGame) -> StoredGame:
    names = [seat.recorded for seat in stored.seats]
    return replace(stored, origin=_digest((stored.fingerprint, names)))


def moves(match: Match[Any, Any]) -> list[Any]:
    """With no names, as a game is the same whatever its players are called."""
    events = (event for event in match.events if not isinstance(event, Rename))
    return [
        replace(event, who=Player("", head_start=event.who.head_start))
        if isinstance(event, Join)
        else event
        for event in events
    ]


def unpack(packed: bytes) -> Match[Any, Any]:
    if (data := _inflated(packed)) is None:
        raise BadInput(Cause.DAMAGED)
    return record.replay(data.decode(errors="replace"), GAMES)


def first_name(packed: bytes) -> str:
    """Of a record's players. Nothing, if it is damaged."""
    return next((player.name for player in _part(packed, "players", list[Player]) or ()), "")


def option_of(packed: bytes, name: str) -> object:
    """None if it isn't set, or can't be read."""
    return (_part(packed, "options", dict[str, object]) or {}).get(name)


def is_intact(packed: bytes) -> bool:
    """By its checksum, which is much quicker than replaying it."""
    return _inflated(packed) is not None


def is_longer(packed: bytes, size: int) -> bool:
    with suppress(zlib.error):
        return len(zlib.decompressobj().decompress(packed, size + 1)) > size
    return False


def is_same(packed: bytes, other: bytes) -> bool:
    return _inflated(packed) == _inflated(other)


def goes_on_from(later: bytes, earlier: bytes) -> bool:
    """Whether one packed record has all the moves of another. Neither is replayed."""
    whole, start = _stored_moves(later), _stored_moves(earlier)
    return whole is not None and start is not None and whole[: len(start)] == start


def _stored_moves(packed: bytes) -> list[dict[str, Any]] | None:
    """As JSON. None if they can't be read."""
    events = _stored_events(packed)
    return events and [
        {**event, "who": None} if event.get("type") == "join" else event
        for event in events
        if event.get("type") != "rename"
    ]


def progress_of(game: StoredGame) -> tuple[int, bool, int]:
    """How far on it is: by its moves, its end, and the names given in mid-game."""
    events = _stored_events(game.record) or []
    renames = sum(event.get("type") == "rename" for event in events)
    return len(events) - renames, game.finished, renames


def names_given(packed: bytes, seat: int) -> int:
    """How often the seat was renamed in mid-game."""
    events = _stored_events(packed) or []
    return sum((event.get("type"), event.get("player")) == ("rename", seat) for event in events)


def _stored_events(packed: bytes) -> list[dict[str, Any]] | None:
    return _part(packed, "events", list[dict[str, Any]])


def _part(packed: bytes, key: str, kind: type[T]) -> T | None:
    """One part of a record, without a replay. None if it can't be read."""
    parts = decoded(_inflated(packed), dict[str, msgspec.Raw], None) or {}
    return decoded(bytes(parts.get(key, b"")), kind, None)


def _inflated(packed: bytes) -> bytes | None:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, LARGEST_STORED + 1)
    except zlib.error:
        return None
    return data if unpacker.eof else None


def _digest(facts: object) -> bytes:
    return hashlib.sha256(msgspec.json.encode(facts)).digest()[:16]

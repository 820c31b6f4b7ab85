"""The .ktgame format: a match as JSON."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec
from msgspec.structs import replace

from game.core import formats
from game.core.chance import seed_from
from game.core.disk import LARGEST_FILE, read_file, write_file
from game.core.document import parse_document
from game.core.errors import BadInput, Cause, IllegalMove, at
from game.core.match import Match, Rules
from game.core.players import Join, Player, Rename, stored_name
from game.core.progress import Progress, counted, unwatched
from game.core.text import decode_text

# The newest. `game.core.formats` says which one a record is written in.
FORMAT: Final = 3
SUFFIX: Final = ".ktgame"
# More than set-up lets one type, as other programs write records too.
LONGEST_RECORDED_NAME: Final = 60
_LONGEST_DETAIL: Final = 200
_EVENTS_AT_ONCE: Final = 1000

Catalogue = Mapping[str, Rules[Any, Any]]
_Named = TypeVar("_Named", Player, Rename)


class _Record(msgspec.Struct):
    format: int
    game: str
    players: list[Player]
    events: list[Any]
    seed: str | None = None
    options: dict[str, Any] | None = None


def encode(match: Match[Any, Any]) -> bytes:
    players = [as_recorded(player, match) for player in match.players]
    events, latecomers = match.events, match.arrivals[len(players) :]
    if latecomers:
        events = [
            replace(event, who=as_recorded(event.who, match)) if isinstance(event, Join) else event
            for event in events
        ]
    return msgspec.json.encode(
        {
            "format": formats.format_needed(chain([match.options], players, latecomers, events)),
            "game": match.rules.name,
            "seed": match.seed,
            "players": players,
            "options": set_options(match.options),
            "events": events,
        }
    )


def as_recorded(player: Player, match: Match[Any, Any]) -> Player:
    """With a language of their own only if it makes a difference at this table."""
    table = match.rules.table_words(match.options)
    return replace(player, words=None) if table in (None, player.words) else player


def set_options(options: Any) -> dict[str, Any]:
    fields, unset = msgspec.structs.asdict(options), formats.unused_fields(options)
    return {name: each for name, each in fields.items() if each is not None and name not in unset}


def decode(data: bytes, games: Catalogue, progress: Progress = unwatched) -> Match[Any, Any]:
    """Replay a record, all of it or none."""
    return replay(decode_text(data), games, progress)


def replay(text: str, games: Catalogue, progress: Progress = unwatched) -> Match[Any, Any]:
    """As `decode`, where the encoding is known."""
    record = _record(parse_document(text))
    if record.game not in games:
        detail = f"unknown game {record.game[:40]!r}; expected {' or '.join(games)}"
        raise BadInput(Cause.BAD_VALUE, field="game", detail=detail)
    rules = games[record.game]
    formats.pass_over([record.options], rules.options_type, record.format)
    formats.pass_over(record.events, rules.event_type, record.format)
    latecomers = [event.get("who") for event in record.events if isinstance(event, dict)]
    formats.pass_over(latecomers, Player, record.format)
    event_type = formats.known_events(rules.event_type, record.format)
    options = _convert(record.options or {}, rules.options_type, "options")
    players = [_with_tidy_name(player) for player in record.players]
    match = Match(rules, players, options, record.seed or "")
    events = counted(_events(record.events, event_type), len(record.events), progress)
    for index, event in enumerate(events):
        with at(event=index):
            try:
                match.play(rules.tidy(match.state, _with_tidy_names(event)))
            except IllegalMove as move:
                detail = move.reason.replace("-", " ")
                raise BadInput(Cause.ILLEGAL_EVENT, reason=move.reason, detail=detail) from move
    # Opening a record again gives the same game, not another go at the luck.
    match.seed = match.seed or seed_from(encode(match))
    return match


def load(path: Path, games: Catalogue, progress: Progress = unwatched) -> Match[Any, Any]:
    return read_file(path, lambda data: decode(data, games, progress))


def save(path: Path, match: Match[Any, Any]) -> None:
    write_file(path, encode(match) + b"\n", LARGEST_FILE)


def check_names(match: Match[Any, Any]) -> None:
    """Raises BadInput for a name that would make the match's record unreadable."""
    for player in match.players:
        _with_tidy_name(player)
    for event in match.events:
        _with_tidy_names(event)


def _events(written: list[Any], kind: Any) -> Iterator[Any]:
    """Many at a time, as msgspec studies the type anew on every call."""
    for start in range(0, len(written), _EVENTS_AT_ONCE):
        batch = written[start : start + _EVENTS_AT_ONCE]
        try:
            yield from msgspec.convert(batch, list[kind])
        except msgspec.ValidationError:
            # An illegal event before the malformed one is the first fault.
            for index, fields in enumerate(batch, start):
                with at(event=index):
                    event = _convert(fields, kind, "")
                yield event


def _record(document: Any) -> _Record:
    if not isinstance(document, dict) or "format" not in document:
        raise BadInput(Cause.NOT_A_RECORD, detail='it has no "format"')
    version = document["format"]
    if type(version) is int and version > FORMAT:
        raise BadInput(Cause.NEWER_FORMAT, found=version, known=FORMAT)
    if type(version) is not int or version < formats.FIRST:
        raise BadInput(Cause.NOT_A_RECORD, detail=f"unknown format {version!r:.40}")
    if isinstance(players := document.get("players"), list):
        formats.pass_over(players, Player, version)
    record: _Record = _convert(document, _Record, "")
    return record


def _with_tidy_names(event: Any) -> Any:
    if isinstance(event, Join):
        return replace(event, who=_with_tidy_name(event.who))
    return _with_tidy_name(event) if isinstance(event, Rename) else event


def _with_tidy_name(named: _Named) -> _Named:
    name = stored_name(named.name)
    if not 0 < len(name) <= LONGEST_RECORDED_NAME:
        raise BadInput(Cause.BAD_NAME, value=name, most=LONGEST_RECORDED_NAME)
    return replace(named, name=name)


def _convert(value: object, kind: Any, where: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        detail, _, place = str(error).partition(" - at `$")
        missing = re.search(r"required field `(\w+)`", detail)
        field = f"{where}{place.rstrip('`')}{f'.{missing[1]}' if missing else ''}".lstrip(".")
        raise BadInput(
            Cause.BAD_VALUE, field=field[:40] or "type", detail=detail[:_LONGEST_DETAIL]
        ) from error

"""The .ktgame format: a match as JSON."""

import codecs
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

import msgspec

from game.core.chance import new_seed
from game.core.errors import BadInput, IllegalMove
from game.core.match import Match, Rules
from game.core.players import Player

FORMAT: Final = 1
LARGEST_FILE: Final = 5_000_000

Catalogue = Mapping[str, Rules[Any, Any]]


class _Record(msgspec.Struct):
    game: str
    players: list[Player]
    events: list[Any]
    seed: str | None = None
    options: dict[str, Any] | None = None


def encode(match: Match[Any, Any]) -> bytes:
    return msgspec.json.encode(
        {
            "format": FORMAT,
            "game": match.rules.name,
            "seed": match.seed,
            "players": match.players,
            "options": match.options,
            "events": match.events,
        }
    )


def decode(data: bytes, games: Catalogue) -> Match[Any, Any]:
    """Replay a record, all of it or none."""
    document = _document(data)
    record = _convert(document, _Record, "not a game record")
    if record.game not in games:
        raise BadInput(f"unknown game {record.game!r}; expected {' or '.join(games)}")
    rules = games[record.game]
    options = _convert(record.options or {}, rules.options_type, "options")
    match = Match(rules, record.players, options, record.seed or new_seed())
    for index, event in enumerate(record.events):
        try:
            match.play(_convert(event, rules.event_type, f"event {index}"))
        except IllegalMove as move:
            raise BadInput(f"event {index} is illegal: {move.reason.replace('-', ' ')}") from move
    return match


def load(path: Path, games: Catalogue) -> Match[Any, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise BadInput(f"larger than {LARGEST_FILE // 1_000_000} MB")
        return decode(data, games)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def _document(data: bytes) -> dict[str, Any]:
    if not data.strip():
        raise BadInput("the file is empty")
    # Notepad adds a byte-order mark, and calls UTF-16 "Unicode".
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        document = msgspec.json.decode(data.decode("utf-16" if utf16 else "utf-8-sig"))
    except UnicodeError as error:
        raise BadInput("not UTF-8 text") from error
    except RecursionError as error:
        raise BadInput("nested too deeply") from error
    except msgspec.DecodeError as error:
        raise BadInput(f"not a game record: {error}") from error
    if not isinstance(document, dict) or "format" not in document:
        raise BadInput('not a game record: it has no "format"')
    version = document["format"]
    if type(version) is int and version > FORMAT:
        raise BadInput(f"format {version} is from a newer Kitchen Table; this one reads {FORMAT}")
    if type(version) is not int or version != FORMAT:
        raise BadInput(f"unknown format {version!r}")
    return document


def _convert(value: object, kind: Any, where: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{where}: {error}") from error

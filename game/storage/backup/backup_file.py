"""The .ktbackup format: a database's contents as gzipped JSON.

Unlike a copy of the database, it has a checksum over every byte and doesn't depend on the schema.
"""

import gzip
import re
import zlib
from pathlib import Path
from typing import Final

import msgspec
from msgspec.structs import replace

from game.core.disk import MEGABYTE, read_file, require_within, write_file
from game.core.errors import BadInput, Cause, at
from game.core.players import Player
from game.core.progress import Progress, unwatched
from game.core.stored import decoded
from game.storage.backup.contents import Contents
from game.storage.rows.player_rows import Person

FORMAT: Final = 2
SUFFIX: Final = ".ktbackup"
# Packed or unpacked.
LARGEST_BACKUP: Final = 200 * MEGABYTE

_GZIP: Final = zlib.MAX_WBITS | 16
_OPENING: Final = re.compile(rb'\s*\{\s*"kitchen_table_backup"\s*:\s*(\d{1,9})')


class _OfAnyFormat(Contents, frozen=True):
    """Format 1 knew players by their names alone."""

    players: list[Player] = msgspec.field(default_factory=list)


class _Backup(msgspec.Struct):
    contents: _OfAnyFormat


def save_backup(path: Path, contents: Contents, progress: Progress = unwatched) -> None:
    text = msgspec.json.encode({"kitchen_table_backup": FORMAT, "contents": contents})
    with at(path=path):
        require_within(text, LARGEST_BACKUP)
    packed = gzip.compress(text, 3, mtime=0)
    progress(1)
    write_file(path, packed)


def load_backup(path: Path) -> Contents:
    return read_file(path, decode_backup, LARGEST_BACKUP)


def decode_backup(data: bytes) -> Contents:
    if not data.startswith(b"\x1f\x8b"):
        raise BadInput(Cause.NOT_A_BACKUP)
    unpacker = zlib.decompressobj(_GZIP)
    try:
        text = unpacker.decompress(data, LARGEST_BACKUP + 1)
    except zlib.error as error:
        raise BadInput(Cause.DAMAGED) from error
    require_within(text, LARGEST_BACKUP)
    if not unpacker.eof:
        raise BadInput(Cause.DAMAGED)
    if not (opening := _OPENING.match(text)):
        raise BadInput(Cause.NOT_A_BACKUP)
    if int(opening[1]) > FORMAT:
        raise BadInput(Cause.NEWER_FORMAT, found=int(opening[1]), known=FORMAT)
    if (backup := decoded(text, _Backup, None)) is None:
        raise BadInput(Cause.DAMAGED)
    people = backup.contents.people or [*map(Person, backup.contents.players)]
    return replace(backup.contents, people=people, purged={}, runs={})

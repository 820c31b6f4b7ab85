"""Settings: any value that msgspec can encode, by key."""

from typing import Any, TypeVar

import msgspec

from game.storage.database import Database
from game.storage.revisions import CURRENT

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: T, kind: Any = None) -> T:
        """The default, unless what is stored is a `kind`, which is else the default's own type."""
        query = "SELECT CAST(value AS BLOB) FROM settings WHERE key = ?"
        row = self._database.read(lambda db: db.execute(query, [key]).fetchone())
        if row is None:
            return default
        try:
            value: T = msgspec.json.decode(row[0] or b"", type=kind or type(default))
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return default
        return value

    def set(self, key: str, value: object) -> None:
        row = (key, msgspec.json.encode(value))
        query = f"""INSERT INTO settings VALUES (?, ?, {CURRENT}) ON CONFLICT (key) DO UPDATE
            SET value = excluded.value, revision = excluded.revision
            WHERE value IS NOT excluded.value"""
        self._database.write(lambda db: db.execute(query, row), ("setting", key))

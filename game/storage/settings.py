"""Settings: any value that msgspec can encode, by key."""

from typing import Any, TypeVar

import msgspec

from game.core.stored import decoded
from game.storage.database import Part
from game.storage.revisions import CURRENT

T = TypeVar("T")


class Settings(Part):
    def get(self, key: str, default: T, kind: Any = None) -> T:
        """The default, unless what is stored is a `kind`, which is else the default's own type."""
        query = "SELECT CAST(value AS BLOB) FROM settings WHERE key = ?"
        row = self._database.read(lambda db: db.execute(query, [key]).fetchone())
        return decoded(row and row[0], kind or type(default), default)

    def set(self, key: str, value: object) -> None:
        row = (key, msgspec.json.encode(value))
        query = f"""INSERT INTO settings VALUES (?, ?, {CURRENT}) ON CONFLICT (key) DO UPDATE
            SET value = excluded.value, revision = excluded.revision
            WHERE value IS NOT excluded.value"""
        self._database.write(lambda db: db.execute(query, row), ("setting", key))

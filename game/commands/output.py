"""How every command prints."""

import json
import sys
from collections.abc import Mapping
from typing import Final

BAD_INPUT: Final = 2


def report(as_json: bool, fields: Mapping[str, object], for_people: str) -> None:
    print(json.dumps(fields, ensure_ascii=False) if as_json else printable(for_people))


def complain(cause: object) -> int:
    print(f"kitchen-table: {printable(str(cause))}", file=sys.stderr)
    return BAD_INPUT


def printable(text: str) -> str:
    """Keeps a name or a path from breaking the line or steering the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)

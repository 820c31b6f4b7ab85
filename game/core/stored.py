"""Reading JSON that the program stored, and that damage may have turned into anything."""

from typing import TypeVar

import msgspec

T = TypeVar("T")
D = TypeVar("D")


def decoded(data: object, kind: type[T], otherwise: D) -> T | D:
    try:
        return msgspec.json.decode(data if isinstance(data, bytes | str) else b"", type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return otherwise

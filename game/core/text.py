"""Text out of bytes, whichever editor or spreadsheet saved them."""

import re
from typing import Final

from game.core.errors import BadInput, Cause

_ENCODINGS: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250")
_CONTROL: Final = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LATIN: Final = re.compile(r"[!-\u024f]")


def decode_text(data: bytes) -> str:
    """The text with every line ending in a line feed, and no byte-order mark."""
    # Imported here, so that a start that opens no file doesn't wait for it.
    import chardet

    if not data:
        raise BadInput(Cause.EMPTY)
    encoding = chardet.detect(
        data, include_encodings=_ENCODINGS, no_match_encoding="utf-8", max_bytes=len(data)
    )["encoding"]
    if encoding is None:
        raise BadInput(Cause.NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadInput(Cause.NOT_TEXT) from error
    # Some Windows tools end a file with Ctrl-Z.
    text = re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").removesuffix("\x1a")
    if control := _CONTROL.search(text):
        raise BadInput(Cause.NOT_TEXT, line=text.count("\n", 0, control.start()) + 1)
    if not text.strip():
        raise BadInput(Cause.EMPTY)
    if not _LATIN.search(text):
        raise BadInput(Cause.NOT_TEXT)
    return text

"""Text out of bytes, whichever editor or spreadsheet saved them."""

import codecs
import re
from typing import Final

from game.core.errors import BadInput, Cause

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Polish and Vietnamese letters in UTF-8, which as Windows-1250 would be nonsense.
_SURELY_UTF8: Final = re.compile(rb"[\xc3-\xc5\xcc][\x80-\xbf]|\xe1[\xba\xbb][\x80-\xbf]")
# The ÓŁ of PÓŁKA and the ĘŻ of KSIĘŻYC in Windows-1250 happen to be valid UTF-8 too.
_POLISH_CAPITALS: Final = re.compile(rb"[\xca\xd3][\x8c\x8f\xa3\xaf]")
_CONTROL: Final = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(data: bytes) -> str:
    """The text with every line ending in a line feed, and no byte-order mark."""
    encoding = _encoding(data)
    try:
        text = _line_feeds(data.decode(encoding))
    except UnicodeDecodeError as error:
        sound = _line_feeds(data[: error.start].decode(encoding))
        raise BadInput(Cause.NOT_TEXT, line=sound.count("\n") + 1) from error
    # Some Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if control := _CONTROL.search(text):
        raise BadInput(Cause.NOT_TEXT, line=text.count("\n", 0, control.start()) + 1)
    if not text.strip():
        raise BadInput(Cause.EMPTY)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 4:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    if _SURELY_UTF8.search(data):
        return "utf-8"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1250"
    return "cp1250" if _POLISH_CAPITALS.sub(b"", data).isascii() else "utf-8"


def _line_feeds(text: str) -> str:
    return re.sub(r"\r\r?\n|\r", "\n", text)

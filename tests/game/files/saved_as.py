"""Ways in which editors save the same text."""

import codecs
import unicodedata

import pytest

from game.core.errors import BadInput

WAYS = {
    "utf-8": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows-1250": lambda text: text.encode("cp1250"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "stray spaces": lambda text: text.replace(",", " , ").replace("\n", " \n ").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}
every_way = pytest.mark.parametrize("save", WAYS.values(), ids=WAYS)


def refusal(parse, *arguments):
    with pytest.raises(BadInput) as caught:
        parse(*arguments)
    return caught.value

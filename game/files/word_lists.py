"""A list of words as text: a word a line."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final

from game.core.disk import read_file, write_file
from game.core.errors import BadInput, Cause, at
from game.core.text import decode_text
from game.files.rows import SEPARATORS, cells, lines, rows
from game.word_dice.dice import DICE
from game.word_dice.scoring import SHORTEST_WORD
from game.words.language import ALPHABET, Language, normalise

# What people put at the top of the column in a spreadsheet.
_HEADERS: Final = frozenset({"word", "words", "słowo", "słowa", "słówka", "wyraz", "wyrazy", "từ"})


def load_words(path: Path, language: Language) -> list[str]:
    return read_file(path, lambda data: parse_words(decode_text(data), language))


def save_words(path: Path, words: Iterable[str]) -> None:
    # Without the byte-order mark, Excel garbles Polish letters.
    write_file(path, words_text(words).encode("utf-8-sig"))


def words_text(words: Iterable[str]) -> str:
    # The space keeps a spreadsheet from reading anything odd as a formula.
    listed = [word if word[:1].isalpha() else f" {word}" for word in words]
    header = ["word"] if listed and listed[0] in _HEADERS else []
    return "".join(f"{word}\n" for word in header + listed)


def parse_words(text: str, language: Language) -> list[str]:
    """Each word once, in the order given."""
    words = []
    for number, typed in _entries(text):
        with at(line=number):
            words.append(parse_word(typed, language))
    return list(dict.fromkeys(words))


def parse_word(typed: str, language: Language) -> str:
    """A word that dice could spell."""
    word = normalise(typed)
    if not SHORTEST_WORD <= len(word) <= DICE or not set(word) <= set(ALPHABET[language]):
        raise BadInput(
            Cause.BAD_WORD, value=typed, least=SHORTEST_WORD, most=DICE, language=language
        )
    return word


def _entries(text: str) -> list[tuple[int, str]]:
    """Under a header, the cells of its column; with none, every cell."""
    found = [(number, line) for number, line in lines(text) if not line.lstrip().startswith("#")]
    top = 0
    while top + 1 < len(found) and _is_title(found[top][1], found[top + 1][0] - found[top][0] > 1):
        top += 1
    if not found or not _HEADERS.intersection(map(normalise, cells(found[top][1]))):
        return [(number, cell) for number, line in found[top:] for cell in cells(line)]
    first, header = found[top]
    separator = max(SEPARATORS, key=header.count)
    names = [normalise(name.strip(" \"'")) for name in header.split(separator)]
    column = next((place for place, name in enumerate(names) if name in _HEADERS), 0)
    listed = {number for number, _ in found[top + 1 :]}
    entries = []
    for row in rows(text, separator):
        if row.line in listed:
            if any(row.cells[len(names) :]):
                counts = {"expected": len(names), "found": len(row.cells)}
                raise BadInput(Cause.CELL_COUNT, line=row.line, **counts)
            entries += [(row.line, cell) for cell in row.cells[column : column + 1] if cell]
    # With nothing under it, it was no header but a row of words.
    return entries if entries or len(names) == 1 else [(first, cell) for cell in cells(header)]


def _is_title(line: str, set_apart: bool) -> bool:
    first = "".join(cells(line)[:1])
    return first.endswith(":") or (" " in first and (set_apart or first[0].isupper()))

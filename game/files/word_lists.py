"""A list of words as text: a word a line."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from game.core.disk import write_file
from game.core.errors import BadInput, Cause
from game.core.progress import Progress, counted, part, unwatched
from game.files.reading import Reading, Skipped, SkipReason, may_be_garbled, read_text_file
from game.files.rows import TOP, Line, Row, filled_cells, find_row, lines, rows
from game.word_dice.dice import DICE
from game.word_dice.scoring import SHORTEST_WORD
from game.words.language import ALPHABET, Language, normalise

# What people put at the top of the column in a spreadsheet, and of the columns beside it.
_HEADERS: Final = frozenset({"word", "words", "słowo", "słowa", "słówka", "wyraz", "wyrazy", "từ"})
_OTHER_HEADERS: Final = frozenset({
    "added", "author", "category", "comment", "comments", "date", "definition", "example",
    "language", "meaning", "name", "note", "notes", "number", "player", "points", "score", "who",
    "autor", "data", "definicja", "dodał", "gracz", "imię", "język", "kategoria", "kiedy",
    "komentarz", "kto", "notatka", "notatki", "numer", "opis", "przykład", "punkty", "uwaga",
    "uwagi", "znaczenie",
})  # fmt: skip
# Reasons for passing a line over that are nothing against the way in which the file was read.
_LAYOUT: Final = frozenset({
    SkipReason.TITLE, SkipReason.HEADER, SkipReason.COMMENT, SkipReason.REPEATED,
    SkipReason.NO_WORD, SkipReason.INSIDE_A_CELL,
})  # fmt: skip


def preview_words(
    path: Path, language: Language, progress: Progress = unwatched
) -> Reading[list[str]]:
    return read_text_file(path, lambda text: read_words(text, language, progress))


def save_words(path: Path, words: Iterable[str]) -> None:
    # Without the byte-order mark, Excel garbles Polish letters.
    write_file(path, words_text(words).encode("utf-8-sig"))


def words_text(words: Iterable[str]) -> str:
    # The space keeps a spreadsheet from reading anything odd as a formula.
    listed = [word if word[:1].isalpha() else f" {word}" for word in words]
    header = ["word"] if listed and listed[0] in _HEADERS else []
    return "".join(f"{word}\n" for word in header + listed)


def parse_word(typed: str, language: Language) -> str:
    """A word that dice could spell."""
    word = normalise(typed)
    if not _could_be_laid(word, language):
        raise _bad_word(typed, language)
    return word


def read_words(text: str, language: Language, progress: Progress = unwatched) -> Reading[list[str]]:
    """Each word once, in order. Under a header, the cells of its column; with none, every cell.

    What dice could not spell is passed over, unless there is nothing else.
    """
    listing = _Listing(text, language, part(progress, 0, 0.2))
    found = find_row(listing.body[:1], lambda row: _word_column(row) is not None)
    if not found:
        return listing.every_cell(part(progress, 0.2, 1))
    ways: list[Callable[[Progress], Reading[list[str]]]] = [
        listing.every_cell,
        partial(listing.one_column, *found),
    ]
    if listing.has_header(*found):
        ways.reverse()
    reading = ways[0](part(progress, 0.2, 0.6))
    with suppress(BadInput):
        other = ways[1](part(progress, 0.6, 1))
        if other.taken and _unfit_entries(other) <= _unfit_entries(reading):
            return replace(reading, alternative=other)
    return reading


class _Listing:
    """A file's comments, its title and the rest, which can be read in two ways."""

    def __init__(self, text: str, language: Language, progress: Progress) -> None:
        self._language = language
        self._comments: list[Line] = []
        rest: list[Line] = []
        for line in counted(lines(text), text.count("\n") + 1, progress):
            (self._comments if line.text.lstrip(' \t"').startswith("#") else rest).append(line)
        top = 0
        while top < min(len(rest) - 1, TOP) and _is_title(rest[top], rest[top + 1]):
            top += 1
        self._title, self.body = rest[:top], rest[top:]

    def has_header(self, header: Row, separator: str) -> bool:
        """*Wyraz* is a word too, so beside other cells it takes more than that to make one."""
        column = _word_column(header)
        others = [normalise(name) for name in _beside(header, column)]
        if not others:
            return True
        if len(self.body) == 1:
            return any(name in _OTHER_HEADERS for name in others)
        if any(n in _OTHER_HEADERS or not _could_be_laid(n, self._language) for n in others):
            return True
        below = (cell for row in rows(self.body[1:TOP], separator) for cell in _beside(row, column))
        return any(" " in cell or not any(map(str.isalpha, cell)) for cell in below)

    def every_cell(self, progress: Progress) -> Reading[list[str]]:
        body = counted(self.body, len(self.body), progress)
        return self._take(((line, filled_cells(line)) for line in body), Skipped())

    def one_column(self, header: Row, separator: str, progress: Progress) -> Reading[list[str]]:
        skipped, names, column = Skipped(), header.cells, _word_column(header) or 0
        skipped.lines([header.line], SkipReason.HEADER)
        entries = []
        for row in rows(counted(self.body[1:], len(self.body), part(progress, 0, 0.7)), separator):
            if any(row.cells[len(names) :]):
                # A stray separator has moved its cells, so any of them may be the word.
                skipped.lines([row.line, *row.runs_on], SkipReason.TOO_MANY_CELLS)
                continue
            skipped.rest_of(row, names, [column])
            entries.append((row.line, [cell for cell in row.cells[column : column + 1] if cell]))
        return self._take(counted(entries, len(entries), part(progress, 0.7, 1)), skipped)

    def _take(
        self, entries: Iterable[tuple[Line, Sequence[str]]], skipped: Skipped
    ) -> Reading[list[str]]:
        skipped.lines(self._comments, SkipReason.COMMENT)
        skipped.lines(self._title, SkipReason.TITLE)
        words: dict[str, None] = {}
        refusal: BadInput | None = None
        for line, cells in entries:
            before, all_fit = len(words), True
            for cell in cells:
                if _could_be_laid(word := normalise(cell), self._language):
                    words[word] = None
                    continue
                all_fit = False
                skipped.entry(line, cell, _fault(word, self._language))
                if refusal is None:
                    refusal = _bad_word(cell, self._language)
                    refusal.line = line.number
            if all_fit and len(words) == before:
                skipped.lines([line], SkipReason.REPEATED if cells else SkipReason.NO_WORD)
        if refusal and not words:
            raise refusal
        return skipped.reading(list(words))


def _could_be_laid(word: str, language: Language) -> bool:
    return SHORTEST_WORD <= len(word) <= DICE and not word.strip(ALPHABET[language])


def _fault(word: str, language: Language) -> SkipReason:
    if may_be_garbled(word):
        return SkipReason.MAYBE_GARBLED
    if len(word.split()) > 1:
        return SkipReason.SEVERAL_WORDS
    if word.strip(ALPHABET[language]):
        return SkipReason.NOT_LETTERS
    return SkipReason.TOO_SHORT if len(word) < SHORTEST_WORD else SkipReason.TOO_LONG


def _unfit_entries(reading: Reading[list[str]]) -> int:
    return sum(line.why not in _LAYOUT for line in reading.skipped_lines)


def _bad_word(typed: str, language: Language) -> BadInput:
    return BadInput(Cause.BAD_WORD, value=typed, least=SHORTEST_WORD, most=DICE, language=language)


def _word_column(row: Row) -> int | None:
    return next((at for at, name in enumerate(row.cells) if normalise(name) in _HEADERS), None)


def _beside(row: Row, column: int | None) -> list[str]:
    return [cell for place, cell in enumerate(row.cells) if cell and place != column]


def _is_title(line: Line, below: Line) -> bool:
    first, *others = filled_cells(line) or [""]
    names = set(map(normalise, filled_cells(below)))
    if (
        not others
        and normalise(first) not in _HEADERS
        and names & _HEADERS
        and names & _OTHER_HEADERS
    ):
        return True
    heads_a_column = any(normalise(name) in _HEADERS for name in others)
    return (first.endswith(":") or " " in first) and not heads_a_column

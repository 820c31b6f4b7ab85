"""A set of dice as text: a die a line."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Final

from game.core.disk import write_file
from game.core.errors import BadInput, Cause, at
from game.files.reading import Reading, Skipped, SkipReason, read_text_file
from game.files.rows import TOP, Line, filled_cells, lines
from game.word_dice.dice import DICE, SIDES, VOWEL_JOKER, DiceSet, Faces, parse_faces
from game.words.language import LANGUAGES, VOWELS
from game.words.spelling import speller

# The likeliest titles of six letters, which are known even where there is no dictionary.
_TITLES: Final = frozenset({"kostki", "kostka", "zestaw", "litery", "polski", "polish", "xucxac"})


def preview_dice(path: Path) -> Reading[DiceSet]:
    return read_text_file(path, read_dice)


def save_dice(path: Path, dice: DiceSet) -> None:
    write_file(path, dice_text(dice).encode())


def dice_text(dice: DiceSet) -> str:
    written = ["".join(sides) for sides in dice]
    # With spaces between its faces, a first die that spells a word isn't taken for a title.
    if written and _is_a_word(written[0].lower()):
        written[0] = " ".join(dice[0])
    # A spreadsheet takes a line that starts with @ for a formula.
    return "".join(
        f" {line}\n" if line.startswith(VOWEL_JOKER) else f"{line}\n" for line in written
    )


def parse_die(text: str) -> Faces:
    return parse_faces("".join(cell for line in lines(text) for cell in filled_cells(line)), SIDES)


def read_dice(text: str) -> Reading[DiceSet]:
    found = list(islice(lines(text), TOP + DICE + 1))
    title = found[: _title_length(found)]
    body = found[len(title) :]
    dice = []
    for line in body[: DICE + 1]:
        with at(line=line.number):
            dice.append(parse_die(line.text))
    if len(dice) > DICE:
        raise BadInput(Cause.TOO_MANY_DICE, line=body[DICE].number, most=DICE)
    if len(dice) < DICE:
        counts = {"expected": DICE, "found": len(dice)}
        if title and _is_die(last := title[-1]):
            raise BadInput(Cause.TITLE_OR_DIE, line=last.number, value=last.text.strip(), **counts)
        raise BadInput(Cause.DICE_COUNT, line=body[-1].number if body else None, **counts)
    skipped = Skipped()
    skipped.lines(title, SkipReason.TITLE)
    return skipped.reading(tuple(dice))


def _title_length(found: Sequence[Line]) -> int:
    first = next((place for place, line in enumerate(found[:TOP]) if _is_die(line)), None)
    if first is None:
        return 0
    if _is_title(found[first], found[first + 1 :]):
        return first + 1 + _lines_before_a_die(found[first + 1 : TOP], len(found) - first - 1)
    return _lines_before_a_die(found[:TOP], len(found))


def _lines_before_a_die(top: Sequence[Line], left: int) -> int:
    count = next((place for place, line in enumerate(top) if _is_die(line)), 0)
    # Short of ten dice, the last of them is more likely a die with a slip in it.
    return count - 1 if count and left - count < DICE else count


def _is_title(line: Line, below: Sequence[Line]) -> bool:
    """KOSTKI and "My dice" are six faces too."""
    words = " ".join(filled_cells(line)).split()
    letters = "".join(words).lower()
    if len(words) == SIDES or not _could_be_said(letters):
        return False
    return (
        len(below) == DICE
        or (_has_both_cases(line) and not any(map(_has_both_cases, filter(_is_die, below))))
        or "dice" in map(str.lower, words)
        or _is_a_word(letters)
    )


def _is_a_word(letters: str) -> bool:
    if not _could_be_said(letters):
        return False
    spellers = filter(None, map(speller, LANGUAGES))
    return letters in _TITLES or any(spelling.knows(letters) for spelling in spellers)


def _could_be_said(letters: str) -> bool:
    vowels = sum(letter in VOWELS["en"] for letter in letters)
    return letters.isalpha() and 0 < vowels < len(letters)


def _has_both_cases(line: Line) -> bool:
    return line.text not in (line.text.upper(), line.text.lower())


def _is_die(line: Line) -> bool:
    try:
        parse_die(line.text)
    except BadInput:
        return False
    return True

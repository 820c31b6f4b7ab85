"""A set of dice as text: a die a line."""

from pathlib import Path

from game.core.disk import read_file, write_file
from game.core.errors import BadInput, Cause, at
from game.core.text import decode_text
from game.files.rows import cells, lines
from game.word_dice.dice import DICE, SIDES, VOWEL_JOKER, DiceSet, Faces, parse_faces


def load_dice(path: Path) -> DiceSet:
    return read_file(path, lambda data: parse_dice(decode_text(data)))


def save_dice(path: Path, dice: DiceSet) -> None:
    write_file(path, dice_text(dice).encode())


def dice_text(dice: DiceSet) -> str:
    # A spreadsheet takes a line that starts with @ for a formula.
    return "".join(f"{' ' * (sides[0] == VOWEL_JOKER)}{''.join(sides)}\n" for sides in dice)


def parse_dice(text: str) -> DiceSet:
    found = list(lines(text))
    title = _title_lines([line for _, line in found])
    # Short of ten dice, the last line of the "title" is more likely a die with a slip in it.
    if title and len(found) - title < DICE and not _is_die(found[title - 1][1]):
        title -= 1
    dice = []
    for number, line in found[title:]:
        with at(line=number):
            dice.append(parse_die(line))
    if len(dice) != DICE:
        last = found[title:][: DICE + 1][-1][0] if dice else None
        raise BadInput(Cause.DICE_COUNT, line=last, expected=DICE, found=len(dice))
    return tuple(dice)


def parse_die(text: str) -> Faces:
    return parse_faces("".join(cell for _, line in lines(text) for cell in cells(line)), SIDES)


def _title_lines(found: list[str]) -> int:
    dice = [place for place, line in enumerate(found) if _is_die(line)]
    # "Kostki" and "My dice" are six faces too, but aren't written as the dice below them are.
    mixed = [
        place for place in dice if found[place] not in (found[place].upper(), found[place].lower())
    ]
    if mixed == dice[:1]:
        del dice[:1]
    return dice[0] if dice else len(found)


def _is_die(line: str) -> bool:
    try:
        parse_die(line)
    except BadInput:
        return False
    return True

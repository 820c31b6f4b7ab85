"""The names of the dice of Word Dice."""

from typing import Final

from game.word_dice.dice import ANY_JOKER, CONSONANT_JOKER, OGONEK, VOWEL_JOKER
from ui.i18n import tr

# Under a joker's star. A few letters alone would be read as the only ones.
JOKER_PRINT: Final = {ANY_JOKER: "A…Z", CONSONANT_JOKER: "BCD…Z", VOWEL_JOKER: "AEIOUY"}


def face_name(face: str) -> str:
    names = {
        ANY_JOKER: tr("any-letter joker"),
        CONSONANT_JOKER: tr("consonant joker"),
        VOWEL_JOKER: tr("vowel joker"),
        OGONEK: tr("ogonek"),
        "?": tr("re-roll"),
    }
    return names.get(face, face)


def face_meaning(face: str) -> str:
    meanings = {
        ANY_JOKER: tr("Joker: stands for any letter"),
        CONSONANT_JOKER: tr("Joker: stands for any consonant"),
        VOWEL_JOKER: tr("Joker: stands for any vowel"),
        OGONEK: tr("Ogonek: turns A into Ą, L into Ł and so on, for +4 each time"),
        "?": tr("Re-roll any one die, in the first run of the sand"),
    }
    return meanings.get(face, "")


def die_name(face: str, at: int | None = None, letter: str = "") -> str:
    """`at` is its place in the word, if it has one."""
    if at is None:
        return tr("Die: {face}").format(face=face_name(face))
    line = tr("Die: {face}, as letter {place} of the word: {letter}")
    return line.format(face=face_name(face), place=at + 1, letter=letter.upper())

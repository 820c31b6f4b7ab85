"""What can happen in Word Dice, and the options agreed before it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.players import SeatEvent
from game.word_dice.dice import DICE, SIDES, DiceSet, bundled_dice
from game.words.language import Language

Face = Annotated[str, Meta(pattern=r"^[A-Za-z*#@~?]\Z")]
Die = Annotated[tuple[Face, ...], Meta(min_length=SIDES, max_length=SIDES)]


class Options(Struct, frozen=True):
    language: Language = "pl"
    target: Annotated[int, Meta(ge=1, le=1_000_000)] = 100
    finish_round: bool = False
    shared_ogonek: bool = True
    penalty: Annotated[int, Meta(ge=0, le=1_000_000)] = 20
    runs: Annotated[int, Meta(ge=1, le=1_000)] = 2
    run_seconds: Annotated[int, Meta(ge=1, le=86_400)] = 30
    # The family's own dice, in place of the language's.
    dice: Annotated[tuple[Die, ...], Meta(min_length=DICE, max_length=DICE)] | None = None


def dice_of(options: Options) -> DiceSet:
    if options.dice is None:
        return bundled_dice(options.language)
    return tuple(tuple(face.upper() for face in sides) for sides in options.dice)


class Roll(Struct, frozen=True, tag="roll"):
    faces: Annotated[tuple[Face, ...], Meta(min_length=DICE, max_length=DICE)]


class Reroll(Struct, frozen=True, tag="reroll"):
    die: Annotated[int, Meta(ge=0, lt=DICE)]
    face: Face


class Word(Struct, frozen=True, tag="word", omit_defaults=True):
    word: str
    voted: bool = False


class NoWord(Struct, frozen=True, tag="no-word"):
    pass


Event = Roll | Reroll | Word | NoWord | SeatEvent

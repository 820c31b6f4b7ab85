"""What can happen in Word Dice, and the options agreed before it."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from game.core.players import End, HintRule, Join, OwnWords, Player, SeatEvent, SitOut
from game.word_dice.dice import DICE, SIDES, DiceSet, bundled_dice
from game.words.language import ENGLISH, Language
from game.words.other import OTHER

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
    # Everyone plays every throw.
    all_play: bool = False
    # These two are for the table to keep. They make no difference to what a record may hold.
    no_rude_words: bool = False
    hints: HintRule = None

    new_fields: ClassVar = {"all_play": 2, "no_rude_words": 1}


def words_of(options: Options, player: Player) -> OwnWords:
    return player.words or options.language


def letters_of(options: Options, player: Player) -> Language:
    """The language whose dice they throw, and whose alphabet they lay."""
    words = words_of(options, player)
    return ENGLISH.code if words == OTHER else words


def dice_of(options: Options, thrower: Player | None = None) -> DiceSet:
    if options.dice is None:
        return bundled_dice(letters_of(options, thrower) if thrower else options.language)
    return tuple(tuple(face.upper() for face in sides) for sides in options.dice)


class Roll(Struct, frozen=True, tag="roll"):
    faces: Annotated[tuple[Face, ...], Meta(min_length=DICE, max_length=DICE)]


class Reroll(Struct, frozen=True, tag="reroll"):
    die: Annotated[int, Meta(ge=0, lt=DICE)]
    face: Face


class Word(Struct, frozen=True, tag="word", omit_defaults=True):
    word: str
    voted: bool = False
    # Whose it is, in all play.
    player: int | None = None

    new_fields: ClassVar = {"player": 2}


class NoWord(Struct, frozen=True, tag="no-word", omit_defaults=True):
    player: int | None = None

    new_fields: ClassVar = {"player": 2}


Event = Roll | Reroll | Word | NoWord | Join | End | SitOut | SeatEvent

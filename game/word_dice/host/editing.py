"""Putting a word together, by keys, clicks or drags."""

import unicodedata
from typing import Final

from game.word_dice.dice import DICE, OGONEK, PLAIN
from game.word_dice.host import intents
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.rack import Rack, Tile, next_accent
from game.word_dice.laying import Throw
from game.words.language import normalise
from game.words.other import bare, is_gap

# Vietnamese needs two, which Unicode joins to the letter.
_MOST_LOOSE_MARKS: Final = 2


def edited(rack: Rack, throw: Throw, edit: intents.Edit) -> tuple[Rack, DiceFault | None]:
    """The rack afterwards, and why any of it was refused. Nonsense leaves the rack as it was."""
    places = range(len(rack.tiles))
    match edit:
        case intents.TypeLetters(text):
            return _typed(rack, throw, text)
        case intents.ReplaceLetters(at, to, text) if 0 <= at <= min(to, len(places)):
            return _typed(Rack(rack.tiles[:at] + rack.tiles[to:], at), throw, text)
        case intents.Accent(None):
            return _accented(rack, throw, [*reversed(places[: rack.caret]), *places[rack.caret :]])
        case intents.Accent(int(at)) if at in places:
            return _accented(rack, throw, [at])
        case intents.LayDie() if len(places) == DICE:
            return rack, DiceFault.RACK_FULL
        case intents.LayDie(die, letter, gap) if 0 <= die < DICE and _is_letter(letter):
            rack = rack.inserted(Tile(letter, die), gap)
        case intents.ChangeLetter(at, letter) if at in places and _is_letter(letter):
            rack = rack.changed(at, letter)
        case intents.RemoveLetter(at):
            rack = rack.removed(at)
        case intents.MoveLetter(at, to) if at in places:
            rack = rack.moved(at, to)
        case intents.MoveCaret(to):
            rack = rack.with_caret(to)
        case intents.ClearRack():
            rack = Rack()
    return rack, None


def _is_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha() and text == normalise(text)


def _typed(rack: Rack, throw: Throw, text: str) -> tuple[Rack, DiceFault | None]:
    if throw.other:
        return _typed_as_is(rack, text)
    fault = None
    for character in normalise(text):
        before = rack.word[: rack.caret][-1:]
        if before and unicodedata.combining(character):
            rack = rack.changed(rack.caret - 1, normalise(before + character)[0])
        elif before and character == OGONEK and throw.has_ogonek:
            rack = rack.changed(rack.caret - 1, next_accent(before))
        elif character.isalpha() and len(rack.tiles) == DICE:
            fault = DiceFault.RACK_FULL
        elif character.isalpha():
            rack = rack.inserted(Tile(character))
    return rack, fault


def _typed_as_is(rack: Rack, text: str) -> tuple[Rack, DiceFault | None]:
    """A mark, a space or a hyphen takes no die, and stays with the letter before it."""
    fault = None
    for character in unicodedata.normalize("NFC", text):
        letter, gap = bare(character), is_gap(character)
        if _is_letter(letter) and len(rack.tiles) == DICE:
            fault = DiceFault.RACK_FULL
        elif _is_letter(letter):
            rack = rack.inserted(Tile(letter, typed=character))
        elif rack.caret and not letter:
            tile = rack.tiles[rack.caret - 1]
            typed = unicodedata.normalize("NFC", tile.text + character)
            if not is_gap(tile.text[-1]) and (gap or len(typed) <= 1 + _MOST_LOOSE_MARKS):
                rack = rack.changed(rack.caret - 1, tile.letter, typed)
    return rack, fault


def _accented(rack: Rack, throw: Throw, order: list[int]) -> tuple[Rack, DiceFault | None]:
    for at in order:
        letter = next_accent(rack.word[at])
        on_a_letter_die = not rack.lay(throw).places[at].joker
        if letter in PLAIN and on_a_letter_die and letter in rack.other_letters(throw, at):
            return rack.changed(at, letter), None
    return rack, DiceFault.NO_PLACE_FOR_OGONEK

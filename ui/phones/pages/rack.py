"""The dice of Word Dice on a phone: in the tray, and laid as a word."""

from game.word_dice.dice import (
    ANY_JOKER,
    CONSONANT_JOKER,
    DICE,
    JOKERS,
    OGONEK,
    REROLL,
    SPECIALS,
    TURNED,
    VOWEL_JOKER,
)
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.intents import ReplaceLetters
from game.word_dice.laying import Laying, Place, Throw
from game.words.language import VOWELS
from ui.i18n import tr
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Dice, Die, Field, Part
from ui.presenters.word_dice.page import DicePage
from ui.wording.dice import die_name

_JOKER_CAPTIONS = {ANY_JOKER: "", CONSONANT_JOKER: "BCD", VOWEL_JOKER: "AEO"}


def tray(page: DicePage, offer: Offers, laying: Laying | None = None) -> Dice:
    used = {place.die for place in laying.places} if laying else ()

    def tap(die: int, face: str) -> str:
        # A word in another language is written in a field, with the phone's own keyboard.
        typed = page.throw.other and not page.rerolling and face != REROLL
        return offer.take(page.dice[die]) if page.dice and not typed else ""

    faces = enumerate(page.throw.faces)
    dice = [Die("away") if die in used else _face(face, tap(die, face)) for die, face in faces]
    return Dice(dice, tr("The dice"))


def laid(throw: Throw, laying: Laying) -> Dice:
    """A word that is only to be looked at."""
    dice = [_letter(throw, place, at) for at, place in enumerate(laying.places)]
    return Dice(dice, laying.word, rack=True)


def own_rack(page: DicePage, attempt: Attempt, offer: Offers) -> list[Part]:
    if page.throw.other:
        tap = offer.action("write", lambda text: (ReplaceLetters(0, DICE, text),))
        return [Field(tr("Your word"), tap, text=attempt.word), tray(page, offer, attempt.laying)]
    dice, extras = [], [page.escape]
    for at, (place, letter) in enumerate(zip(attempt.laying.places, page.letters, strict=True)):
        choose = None if place.joker else letter.choose
        other = attempt.others[at][:1].upper() if choose else ""
        dice.append(_letter(page.throw, place, at, offer.take(choose or letter.lift), other))
        if place.die == page.choosing_for:
            extras.insert(0, letter.lift)
    rack = Dice(dice, f"{tr('Your word')}: {attempt.word}", rack=True)
    if not page.choices:
        return [rack, tray(page, offer, attempt.laying)]
    keys = [Button(each.label, offer.take(each)) for each in (*page.choices, *extras) if each]
    return [rack, Buttons(keys, "keys")]


def _look(face: str) -> str:
    if face in SPECIALS:
        return "special"
    return "vowel" if face.lower() in VOWELS["pl"] else "consonant"


def _face(face: str, tap: str = "") -> Die:
    label = die_name(face)
    if face in JOKERS:
        return Die("special", label, icon="star", small=_JOKER_CAPTIONS[face], tap=tap)
    if face == OGONEK:
        return Die("special ogonek", label, "A", "ogonek", tap=tap)
    return Die(_look(face), label, face, small=TURNED.get(face.lower(), "").upper(), tap=tap)


def _letter(throw: Throw, place: Place, at: int, tap: str = "", other: str = "") -> Die:
    letter = place.letter.upper()
    if place.die is None:
        return Die("missing", letter, letter, tap=tap)
    face = throw.faces[place.die]
    label = die_name(face, at, letter)
    return Die(_look(face), label, letter, "star" if place.joker else "", other, tap=tap)

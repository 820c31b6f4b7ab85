"""The dice of Word Dice on a phone: in the tray, and laid as a word."""

from msgspec.structs import replace

from game.word_dice.dice import (
    DICE,
    JOKERS,
    OGONEK,
    REROLL,
    SPECIALS,
    TURNED,
)
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.intents import ReplaceLetters
from game.word_dice.laying import Laying, Place, Throw
from game.word_dice.scoring import LENGTH_POINTS, OGONEK_BONUS
from game.words.language import VOWELS
from ui.i18n import tr
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Dice, Die, Field, Part, Points
from ui.presenters.page import Offer, Role
from ui.presenters.word_dice.page import DicePage, Letter
from ui.presenters.word_dice.rack import dropped
from ui.wording.dice import JOKER_PRINT, die_name


def tray(page: DicePage, offer: Offers, laying: Laying | None = None) -> Dice:
    used, gap = {place.die for place in laying.places} if laying else (), _gap(offer)

    def lying(die: int, shown: str) -> Die:
        press = page.dice[die] if page.dice else None
        # A word in another language is written in a field, with the phone's own keyboard.
        if page.throw.other and not page.rerolling and shown != REROLL:
            press = None
        says = "" if press and press.enabled else page.meanings[die]
        tap = offer.take(dropped(press, gap) if press and gap is not None else press)
        drawn = replace(face(shown), says=says, tap=tap)
        spent = shown == REROLL and die not in page.live_rerolls
        return replace(drawn, look="spent") if spent else drawn

    faces = page.throw.faces
    dice = [Die("away") if die in used else lying(die, shown) for die, shown in enumerate(faces)]
    return Dice(dice, tr("The dice"), "tray", " ".join(faces))


def laid(throw: Throw, laying: Laying) -> Dice:
    """A word that is only to be looked at."""
    dice = [_letter(throw, place, at) for at, place in enumerate(laying.places)]
    return Dice(dice, laying.word, "word")


def points(length: int = 0) -> Points:
    return Points((tr("Letters"), tr("Points")), list(LENGTH_POINTS.items()), length)


def own_rack(page: DicePage, attempt: Attempt, offer: Offers) -> list[Part]:
    # Any die can be thrown again, a laid one too.
    on_the_table = tray(page, offer, None if page.rerolling else attempt.laying)
    if page.throw.other:
        tap = offer.action("write", lambda text: (ReplaceLetters(0, DICE, text),))
        enter = "" if attempt.in_question else offer.take(page.button(Role.NEXT))
        return [Field(tr("Your word"), tap, text=attempt.word, enter=enter), on_the_table]
    dice = [_letter(page.throw, place, at) for at, place in enumerate(attempt.laying.places)]
    for at, letter in enumerate(page.letters):
        place = attempt.laying.places[at]
        dice[at] = replace(
            dice[at],
            small=attempt.others[at][:1].upper() if letter.choose and not place.joker else "",
            chosen=bool(page.choices) and place.die == page.choosing_for,
            tap=offer.take(letter.choose or _lifting(letter, at)),
        )
    if (gap := _gap(offer)) is not None and gap < len(dice):
        dice.insert(
            gap,
            Die("gap", tr("The next die goes here. Tap to close the gap"), tap=offer.opening("")),
        )
    empty = "" if attempt.in_question else tr("Tap the dice to lay a word.")
    rack = Dice(dice, f"{tr('Your word')}: {attempt.word}", "rack", empty=empty)
    keys = [Button(each.label, offer.take(each)) for each in page.choices]
    return [rack, Buttons(keys, "keys") if keys else on_the_table]


def beside_the_choices(page: DicePage, attempt: Attempt, offer: Offers) -> list[Button]:
    places = enumerate(attempt.laying.places)
    out = [_lifting(page.letters[at], at) for at, place in places if place.die == page.choosing_for]
    return [Button(each.label, offer.take(each)) for each in (*out, page.escape) if each]


def _lifting(letter: Letter, at: int) -> Offer:
    """It leaves a gap, so that another die can take its place."""
    return letter.lift._replace(opens=f"gap {at}")


def _gap(offer: Offers) -> int | None:
    match offer.opened.split():
        case ["gap", at] | ["die", _, at]:
            return int(at)
    return None


def _look(face: str) -> str:
    if face in SPECIALS:
        return "special"
    return "vowel" if face.lower() in VOWELS["pl"] else "consonant"


def face(face: str) -> Die:
    label = die_name(face)
    if face in JOKERS:
        return Die("special", label, icon="star", small=JOKER_PRINT[face])
    if face == OGONEK:
        return Die("special ogonek", label, icon="ogonek", small=f"+{OGONEK_BONUS}")
    return Die(_look(face), label, face, small=TURNED.get(face.lower(), "").upper())


def _letter(throw: Throw, place: Place, at: int) -> Die:
    letter = place.letter.upper()
    if place.die is None:
        return Die("missing", letter, letter)
    face = throw.faces[place.die]
    label = die_name(face, at, letter)
    return Die(_look(face), label, letter, "star" if place.joker else "")

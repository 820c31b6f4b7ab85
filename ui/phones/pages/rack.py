"""The dice of Word Dice on a phone, and the making of a word with them."""

from collections.abc import Mapping

from game.host.intents import Intent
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
    joker_letters,
)
from game.word_dice.host import intents
from game.word_dice.host.views import DiceView
from game.word_dice.laying import Laying, Place, Throw
from game.words.language import ALPHABET, VOWELS
from ui.i18n import tr
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Dice, Die, Field, Part
from ui.wording.dice import die_name

_JOKER_CAPTIONS = {ANY_JOKER: "", CONSONANT_JOKER: "BCD", VOWEL_JOKER: "AEO"}


def lying(throw: Throw) -> Dice:
    """Only to be looked at."""
    return Dice([_face(face) for face in throw.faces], tr("The dice"))


def to_throw_again(view: DiceView, offer: Offers) -> Dice:
    def tap(die: int) -> str:
        return offer.intent(f"re-roll {die} {view.rerolls}", intents.RerollDie(die))

    return Dice([_face(f, tap(die)) for die, f in enumerate(view.throw.faces)], tr("The dice"))


def laid(throw: Throw, laying: Laying) -> Dice:
    """A word that is only to be looked at."""
    dice = [_letter(throw, place, at) for at, place in enumerate(laying.places)]
    return Dice(dice, laying.word, rack=True)


class OwnRack:
    def __init__(self, view: DiceView, offer: Offers) -> None:
        self._view, self._offer = view, offer
        self._throw, self._attempt = view.throw, view.attempt

    def parts(self) -> list[Part]:
        if self._throw.other:
            # Its marks come from the phone's own keyboard.
            tap = self._offer.action("write", lambda text: (intents.ReplaceLetters(0, DICE, text),))
            return [Field(tr("Your word"), tap, text=self._attempt.word), self._tray()]
        dice = [self._in_rack(place, at) for at, place in enumerate(self._attempt.laying.places)]
        rack = Dice(dice, f"{tr('Your word')}: {self._attempt.word}", rack=True)
        return [rack, self._choice() or self._tray()]

    def _tray(self) -> Dice:
        used = {place.die for place in self._attempt.laying.places}
        dice = [
            Die("away") if die in used else _face(face, self._tap_on(die, face))
            for die, face in enumerate(self._throw.faces)
        ]
        return Dice(dice, tr("The dice"))

    def _tap_on(self, die: int, face: str) -> str:
        offer = self._offer
        if face == REROLL:
            return offer.intent(f"choose {die}", intents.ChooseDie(die)) * self._view.may_reroll
        if self._throw.other:
            return ""
        if face == OGONEK:
            return offer.intent("accent", intents.Accent()) if self._throw.has_ogonek else ""
        if face in JOKERS:
            return offer.opening(f"joker {die}")
        return offer.intent(f"lay {die}", intents.LayDie(die, face.lower()))

    def _in_rack(self, place: Place, at: int) -> Die:
        others = "" if place.joker else self._attempt.others[at]
        tap = self._offer.opening(f"turn {place.die}") if others else self._lifting(place, at)
        return _letter(self._throw, place, at, tap, others[:1].upper())

    def _lifting(self, place: Place, at: int) -> str:
        # By its die, as the places move up with each one that is taken out.
        key = f"lift {place.letter if place.die is None else place.die}"
        return self._offer.intent(key, intents.RemoveLetter(at))

    def _choice(self) -> Buttons | None:
        """The letters that a joker, or a die that can be turned or accented, could give."""
        offer, language = self._offer, self._throw.language
        what, _, number = offer.opened.partition(" ")
        places = {str(each.die): at for at, each in enumerate(self._attempt.laying.places)}
        if what == "joker" and self._throw.faces[die := int(number)] in JOKERS:
            allowed = joker_letters(self._throw.faces[die], language)
            choices = {c: intents.LayDie(die, c) for c in ALPHABET[language] if c in allowed}
            return Buttons([*self._keys(choices), Button(tr("Cancel"), offer.opening(""))], "keys")
        if what == "turn" and (at := places.get(number)) is not None:
            changes = {c: intents.ChangeLetter(at, c) for c in self._attempt.others[at]}
            lift = Button(tr("Take it out"), self._lifting(self._attempt.laying.places[at], at))
            return Buttons(
                [*self._keys(changes), lift, Button(tr("Cancel"), offer.opening(""))], "keys"
            )
        return None

    def _keys(self, choices: Mapping[str, Intent]) -> list[Button]:
        return [
            Button(letter.upper(), self._offer.intent(f"letter {letter}", intent))
            for letter, intent in choices.items()
        ]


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
    return Die(_look(face), label, letter, "star" * place.joker, other, tap=tap)

"""What a press on a die, or on a letter of the rack, comes to."""

from dataclasses import replace

from game.host.intents import Intent
from game.word_dice.dice import DICE, JOKERS, OGONEK, REROLL, TURNED, joker_letters
from game.word_dice.host import intents
from game.word_dice.host.editing import edited
from game.word_dice.host.views import DiceView
from game.words.language import ALPHABET
from ui.i18n import tr
from ui.presenters.page import Offer, Role, Surface
from ui.presenters.word_dice.page import DicePage, Letter, Reader


def fill(page: DicePage, view: DiceView, reader: Reader) -> DicePage:
    if view.attempt.choosing_die:
        return to_throw_again(page, view)
    # On the laptop's slip a letter can't be turned over afterwards.
    turn_first = view.options.all_play and reader.surface is Surface.LAPTOP
    places = range(len(view.attempt.laying.places))
    page = replace(
        page,
        dice=tuple(_die(view, die, turn_first=turn_first) for die in range(DICE)),
        letters=tuple(_letter(view, at) for at in places),
    )
    what, *numbers = reader.opened.split() or [""]
    if what not in ("die", "letter"):
        return page
    die, *gap = map(int, numbers)
    choices: dict[str, Intent] = {}
    if what == "die":
        choices = {c: intents.LayDie(die, c, *gap) for c in _letters_of(view, die)}
    elif (at := place_of(view, die)) is not None:
        choices = {c: intents.ChangeLetter(at, c) for c in view.attempt.others[at]}
    offers = (_piece(view, f"letter {c}", choice, c.upper()) for c, choice in choices.items())
    cancel = Offer(Role.NO, "open ", tr("Cancel"), opens="") if choices else page.escape
    return replace(page, choices=tuple(offers), choosing_for=die, escape=cancel)


def to_throw_again(page: DicePage, view: DiceView) -> DicePage:
    dice = (_piece(view, f"re-roll {d} {view.rerolls}", intents.RerollDie(d)) for d in range(DICE))
    return replace(page, dice=tuple(dice), rerolling=True)


def dropped(offer: Offer, gap: int) -> Offer:
    """A die's offer, for a gap in the word in place of the caret."""
    match offer.intents:
        case [intents.LayDie(die, letter)]:
            return offer._replace(intents=(intents.LayDie(die, letter, gap),))
    return offer._replace(opens=f"{offer.opens} {gap}") if offer.opens else offer


def place_of(view: DiceView, die: int) -> int | None:
    places = enumerate(view.attempt.laying.places)
    return next((at for at, place in places if place.die == die), None)


def _piece(view: DiceView, key: str, intent: Intent, label: str = "") -> Offer:
    return Offer(Role.PIECE, key, label, view.seat, (intent,), opens="")


def _opening(what: str) -> Offer:
    return Offer(Role.PIECE, f"open {what}", opens=what)


def _die(view: DiceView, die: int, *, turn_first: bool) -> Offer | None:
    face = view.throw.faces[die]
    if face == REROLL:
        usable = view.may_reroll and die in view.unspent
        choose = _piece(view, f"choose {die}", intents.ChooseDie(die))
        return None if view.options.all_play else choose._replace(enabled=usable, always=True)
    if face == OGONEK:
        _, fault = edited(view.attempt.rack, view.throw, intents.Accent())
        accent = _piece(view, "accent", intents.Accent())
        return accent._replace(enabled=not fault, always=True)
    if face in JOKERS or (turn_first and face.lower() in TURNED):
        return _opening(f"die {die}")
    lay = _piece(view, f"lay {die}", intents.LayDie(die, face.lower()))
    return lay._replace(enabled=len(view.attempt.rack.tiles) < DICE, always=True)


def _letters_of(view: DiceView, die: int) -> str:
    face, language = view.throw.faces[die], view.throw.language
    if face in JOKERS:
        return "".join(c for c in ALPHABET[language] if c in joker_letters(face, language))
    return face.lower() + TURNED.get(face.lower(), "")


def _letter(view: DiceView, at: int) -> Letter:
    place, others = view.attempt.laying.places[at], view.attempt.others[at]
    # By its die, as the places move up with each one that is taken out.
    key = f"lift {place.letter if place.die is None else place.die}"
    lift = _piece(view, key, intents.RemoveLetter(at), tr("Take it out"))
    if not others or place.die is None:
        return Letter(lift, None, None)
    choose = _opening(f"letter {place.die}")
    change = _piece(view, f"change {place.die} {others}", intents.ChangeLetter(at, others))
    return Letter(lift, change if len(others) == 1 else choose, choose)

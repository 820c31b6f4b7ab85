"""The parts that pages of every kind share."""

from collections.abc import Callable, Container, Sequence

from game.lucky_box.cards import Bonus
from ui.i18n import WINDOW_LANGUAGES, current_language, signed, tr
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Row, Rows, Token, Who
from ui.presenters.page import Page, Role
from ui.wording.players import initial
from ui.wording.seats import SeatFacts


def who(name: str, token: int) -> Who:
    return Who(name, initial(name), token)


def buttons(
    page: Page, offer: Offers, *roles: Role, hinted: Container[object] = ()
) -> list[Button]:
    """In that order. A hint is only its bulb, and is there only while it can be had."""
    row = []
    for each in (each for role in roles for each in page.buttons if each.role is role):
        tap, gold = offer.take(each), each.role is Role.NEXT
        if each.role is not Role.HINT:
            ringed = each.role in hinted
            row.append(Button(each.label, tap, gold, each.icon, each.chosen, hinted=ringed))
        elif each.enabled:
            row.append(Button("", tap, icon="bulb", label=each.label))
    return row


def may_go_on(page: Page) -> bool:
    return any(each.role is Role.NEXT and each.enabled and each.intents for each in page.buttons)


def standings(seats: Sequence[SeatFacts], look_at: Callable[[int], str] = lambda _: "") -> Rows:
    """`look_at` gives the tap on a seat."""

    def row(seat: int, facts: SeatFacts) -> Row:
        moons = None
        if facts.moons is not None:
            moons = Token(Bonus.MOON, tr("%n moon(s)", None, facts.moons), facts.moons)
        owner, score = who(facts.name, facts.token), signed(facts.score)
        tap = "" if facts.gone else look_at(seat)
        return Row(owner, facts.name, facts.note, score, "", tap, facts.gone, moons)

    best_first = sorted(enumerate(seats), key=lambda each: (each[1].gone, -each[1].score))
    return Rows([row(*each) for each in best_first])


def languages(offer: Offers, choose: Callable[[str], None]) -> Buttons:
    def button(code: str, name: str) -> Button:
        tap = offer.action(f"language {code}", lambda _: choose(code))
        return Button(name, tap, chosen=code == current_language(), language=code)

    return Buttons([button(code, name) for code, name in WINDOW_LANGUAGES.items()])


def way_back(offer: Offers) -> Buttons:
    return Buttons([Button(tr("Back"), offer.opening(""), gold=True)])

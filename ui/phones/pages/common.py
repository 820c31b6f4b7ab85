"""The parts that pages of every kind share."""

from collections.abc import Callable, Sequence

from ui.i18n import WINDOW_LANGUAGES, current_language, signed, tr
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Part, Row, Rows, Who
from ui.presenters.page import Page, Role
from ui.wording.players import initial
from ui.wording.seats import SeatFacts


def who(name: str, token: int) -> Who:
    return Who(name, initial(name), token)


def buttons(page: Page, offer: Offers, *roles: Role) -> list[Part]:
    """In a row, in that order. A hint is only its bulb, and is there only while it can be had."""
    row = []
    for each in filter(None, map(page.button, roles)):
        if each.role is not Role.HINT:
            row.append(
                Button(each.label, offer.take(each), each.role is Role.NEXT, each.icon, each.chosen)
            )
        elif each.enabled:
            row.append(
                Button("" if row else each.label, offer.take(each), icon="bulb", label=each.label)
            )
    return [Buttons(row)] if row else []


def standings(seats: Sequence[SeatFacts]) -> Rows:
    best_first = sorted(seats, key=lambda each: (each.gone, -each.score))
    return Rows(
        [
            Row(who(each.name, each.token), each.name, each.note, signed(each.score), dim=each.gone)
            for each in best_first
        ]
    )


def languages(offer: Offers, choose: Callable[[str], None]) -> Buttons:
    def button(code: str, name: str) -> Button:
        tap = offer.action(f"language {code}", lambda _: choose(code))
        return Button(name, tap, chosen=code == current_language(), language=code)

    return Buttons([button(code, name) for code, name in WINDOW_LANGUAGES.items()])


def way_back(offer: Offers) -> Buttons:
    return Buttons([Button(tr("Back"), offer.opening(""), gold=True)])

"""The pages of a phone that has no turn to play: finding its seat, and between games."""

from collections.abc import Sequence

from ui.i18n import tr
from ui.phones.pages.common import way_back
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Field, Layout, Part, Row, Rows, Text, Words


def who_are_you(seats: Sequence[Row], offer: Offers, news: str, why_no_room: str) -> Layout:
    last: Part = Text(why_no_room, "small")
    if not why_no_room:
        last = Buttons([Button(tr("Someone new"), offer.opening("name"), icon="plus")], "list")
    return Layout([Words("Kitchen Table", tr("Who are you?")), *_told(news)], [Rows(seats), last])


def asked(name: str, withdraw: str, *, newcomer: bool) -> Layout:
    line = tr("The table has been asked to let you in.")
    if not newcomer:
        line = tr("The laptop has been asked to give you this seat.")
    return message(name, line, Buttons([Button(tr("Cancel"), withdraw)], "list"))


def let_in(name: str, withdraw: str) -> Layout:
    leave = Buttons([Button(tr("Don't join"), withdraw)], "list")
    return message(name, tr("You are in. Your turn will come soon."), leave)


def your_name(tap: str, offer: Offers, button: str, name: str = "") -> Layout:
    back = Buttons([Button(tr("Back"), offer.opening(""))], "list")
    field = Field(tr("Your name"), tap, button, name)
    return Layout([Words(tr("What is your name?"))], [field, back])


def message(headline: str, aside: str, *more: Part) -> Layout:
    return Layout([], [Words(headline, aside), *more])


def between_games(news: str) -> Layout:
    waiting = tr("Waiting for a game to be chosen on the laptop.")
    return message("Kitchen Table", waiting, *_told(news))


def apology(offer: Offers) -> Layout:
    back = [way_back(offer)] if offer.opened else []
    advice = tr("The game goes on. If this stays, take the seat back on the laptop.")
    return message(tr("This page could not be shown"), advice, *back)


def shut_out() -> Layout:
    return message(tr("This code is out of date"), tr("Scan the code on the laptop again."))


def _told(news: str) -> list[Part]:
    return [Text(news, "paper")] if news else []

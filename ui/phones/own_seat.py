"""What a guest can do about their own seat: correct its name, sit out, or give it back."""

from functools import partial
from typing import Final

from msgspec.structs import replace

from game.core.players import NameFault, name_key, tidy_name
from game.host.intents import StepOut
from ui.i18n import tr
from ui.phones.guest import Guest
from ui.phones.pages import waiting
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Layout
from ui.phones.seats import Seats
from ui.widgets.controls.action import Words
from ui.widgets.controls.text_field import name_hint

NAME: Final = "own name"


class OwnSeat:
    def __init__(self, seats: Seats, guest: Guest, seat: int, offer: Offers) -> None:
        self._seats, self._guest, self._seat, self._offer = seats, guest, seat, offer
        self._activity, self._name = seats.activity, seats.activity.names[seat]

    def added_to(self, layout: Layout) -> Layout:
        """In a game they lie under the scores, away from the taps of play."""
        offer = self._offer
        if offer.opened == NAME and self._seats.may_rename(self._guest.token):
            sheet = waiting.your_name(
                offer.action("rename", self._rename), offer, tr("Done"), self._name
            )
            return replace(sheet, step=layout.step)
        if offer.opened == "scores" or not self._activity.under_way:
            return replace(layout, middle=[*layout.middle, self._buttons()])
        return layout

    def _buttons(self) -> Buttons:
        activity, offer, seat, row = self._activity, self._offer, self._seat, []
        if activity.can_be_spared(seat):
            rest = offer.action("step out", lambda _: self._sit_out())
            row.append(Button(tr("Sit out"), rest, icon="pause"))
        if self._seats.may_rename(self._guest.token):
            row.append(Button(tr("Correct my name"), offer.opening(NAME)))
        label = tr("I'm not {name}").format(name=self._name)
        if activity.under_way:
            label = tr("Give my seat to the laptop")
        row.append(Button(label, offer.action("leave", lambda _: self._give_back())))
        return Buttons(row, "list" if activity.under_way else "")

    def _sit_out(self) -> None:
        self._guest.opened = ""
        self._activity.manage(self._seat, StepOut())

    def _give_back(self) -> None:
        self._guest.opened = ""
        self._seats.give_back(self._seat)

    def _rename(self, typed: str) -> Words | None:
        name, activity = tidy_name(typed), self._activity
        if name_key(name) != name_key(self._name):
            # In a game, it would put this one's moves down to somebody else.
            known = activity.under_way and activity.remembers(name)
            taken = NameFault.REPEATED if known or self._seats.is_asked_for(name) else None
            if fault := activity.name_fault(name) or taken:
                return partial(name_hint, fault)
        self._guest.opened = ""
        self._seats.rename(self._guest.token, self._seat, name)
        return None

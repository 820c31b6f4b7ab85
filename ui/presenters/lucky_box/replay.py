"""A page of Lucky Box as a replay shows it: what was done, and nothing to do."""

from dataclasses import replace

from msgspec import structs

from game.lucky_box.host.paces import Pace, Phase
from game.lucky_box.host.views import View
from game.lucky_box.sheet import lightning_cost
from ui.i18n import tr
from ui.presenters.lucky_box.page import LuckyPage, Mode
from ui.presenters.lucky_box.prompts import Prompt
from ui.presenters.lucky_box.seats import seats
from ui.wording.sentences import sentences


def narrate(page: LuckyPage, view: View) -> LuckyPage:
    shown = page.hand
    if shown:
        shown = replace(
            shown, hand=structs.replace(shown.hand, lit=(), price=0, next_price=0), playable=False
        )
    ways_back = tuple(each for each in page.buttons if each.opens is not None)
    page = replace(page, hand=shown, buttons=ways_back, step=(page.step, view.mover))
    # A panel, or a hand that was asked for, keeps its own words.
    if ways_back or not page.seats:
        return page
    headline, remark = _move(view)
    page = replace(
        page,
        headline=headline,
        remark=remark,
        spoken=sentences(headline, remark),
        seats=seats(view, page.seat, lambda view, seat: ""),
    )
    if view.pace is not Pace.TOGETHER:
        return page
    return replace(
        page,
        mode=Mode.SIDE_BY_SIDE,
        hand=None,
        seat=None,
        panels=view.seating.present,
        others=(),
        # Where hands take turns on the screen, this brings the mover's in.
        waiting_for=(view.mover,),
    )


def _move(view: View) -> Prompt:
    name, chain = view.seating.players[view.mover].name, view.hands[view.mover].chain
    if view.phase is Phase.DRAFT:
        return tr("{name} keeps the ticked cards").format(name=name), ""
    if not chain:
        return tr("{name} passes").format(name=name), ""
    if len(chain) > 1:
        line = tr("{name} marks {number} with a bonus")
        return line.format(name=name, number=chain[-1].number), ""
    spent = lightning_cost(view.revealed[-1], chain[0].number)
    cost = tr("Costs %n lightning", None, spent) if spent else ""
    return tr("{name} marks {number}").format(name=name, number=chain[0].number), cost

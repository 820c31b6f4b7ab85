"""A view of Lucky Box as a page."""

from typing import TYPE_CHECKING

from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import View
from ui.i18n import current_language, speaking, tr
from ui.presenters.hints import Hint
from ui.presenters.lucky_box import phone, prompts
from ui.presenters.lucky_box.hand import shown_hand
from ui.presenters.lucky_box.offers import HINT_STEPS, buttons
from ui.presenters.lucky_box.page import LuckyPage, Mode
from ui.presenters.lucky_box.seats import seats
from ui.presenters.lucky_box.standings import standings
from ui.presenters.page import Surface
from ui.wording import spoken
from ui.wording.sentences import sentences

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


def present(
    view: View,
    language: str | None,
    surface: Surface,
    hint: "Hint[Advice] | None" = None,
    opened: str = "",
) -> LuckyPage:
    """`opened` is the number of a seat whose cards the reader has asked to see."""
    if hint and view.player.child:
        # An easy hint shows the move at once.
        hint = hint._replace(step=HINT_STEPS)
    with speaking(language):
        if surface is Surface.PANEL:
            return _panel(view, hint)
        asked = None if view.phase is Phase.WIPE else _asked_for(view, opened)
        seat = laptop_seat(view, opened) if surface is Surface.LAPTOP else view.seat
        seat = seat if asked is None else asked
        mode = _mode(view, surface, seat)
        hand = None
        if mode is Mode.COVER:
            headline, remark = prompts.cover(view)
        elif seat is None:
            headline, remark = prompts.for_the_table(view)
        else:
            hand = shown_hand(view, seat, hint)
            headline, remark = prompts.for_a_hand(view, seat, hint)
        panels = tuple(view.people) if mode is Mode.SIDE_BY_SIDE else ()
        latecomers = range(len(view.hands), len(view.hands) + len(view.latecomers))
        holdings = spoken.holdings(view, hand.seat) if hand else ""
        your_turn = tr("{name}, your turn").format(name=hand.name) if hand else ""
        lines = standings(view, surface)
        unseen = hand.hinted_in_words if hand else "", *(each.spoken for each in lines)
        page = LuckyPage(
            language=current_language(),
            subtitle=prompts.subtitle(view, short=seat is None),
            headline=headline,
            remark=remark,
            buttons=buttons(view, surface, mode, hint, looking=asked),
            seats=seats(view, seat),
            spoken=headline if mode is Mode.COVER else _spoken(view, headline, remark, *unseen),
            state=""
            if mode is Mode.COVER
            else sentences(holdings, spoken.numbers_and_scores(view)),
            step=_step(view),
            mode=mode,
            phase=view.phase,
            round=view.round,
            revealed=view.revealed,
            progress=prompts.progress(view),
            hand=hand,
            seat=seat,
            panels=panels,
            others=tuple(each for each in view.seating.present if each not in panels),
            latecomers=tuple(latecomers),
            waiting_for=view.waiting_for,
            standings=lines,
            banner=your_turn if view.handing_over else "",
        )
        return phone.reworded(page, view, hint) if surface is Surface.PHONE else page


def laptop_seat(view: View, opened: str = "") -> int | None:
    """The hand that has the laptop's screen to itself, if one has."""
    if view.phase is Phase.WIPE:
        return None
    if (asked := _asked_for(view, opened)) is not None:
        return asked
    people = view.people
    if view.active is not None or len(people) > 1 or (view.on_phones and not people):
        return view.active
    return (people or view.seating.present)[0]


def laptop_language(view: View, opened: str) -> str | None:
    """That of whoever plays on it, if they agree. None is the table's."""
    if view.active is not None:
        readers = [view.active]
    else:
        seat = laptop_seat(view, opened)
        readers = [seat] if seat is not None and seat in view.people else view.people
    return view.language_of(readers)


def _asked_for(view: View, opened: str) -> int | None:
    return int(opened) if opened.isdigit() and int(opened) in view.seating.present else None


def _mode(view: View, surface: Surface, seat: int | None) -> Mode:
    covered = view.phase is Phase.COVER or (view.private and view.seat is None)
    if covered and surface is Surface.LAPTOP:
        return Mode.COVER
    if seat is not None:
        return Mode.ONE_HAND
    if view.phase is Phase.WIPE:
        return Mode.STANDINGS
    return Mode.SIDE_BY_SIDE if view.people else Mode.ROOM


def _panel(view: View, hint: "Hint[Advice] | None") -> LuckyPage:
    """It holds nothing of the neighbours, so that their marks leave it as it was."""
    assert view.seat is not None
    prompt, price = prompts.in_short(view), prompts.price(view)
    task = ". ".join(filter(None, (f"{view.player.name}: {prompt}", price)))
    return LuckyPage(
        language=current_language(),
        subtitle="",
        headline=prompt,
        remark=price,
        buttons=buttons(view, Surface.PANEL, Mode.ONE_HAND, hint, looking=None),
        spoken=task,
        state=sentences(task, spoken.holdings(view, view.seat)),
        step=_step(view),
        mode=Mode.ONE_HAND,
        phase=view.phase,
        round=view.round,
        revealed=view.revealed,
        progress="",
        hand=shown_hand(view, view.seat, hint),
        seat=view.seat,
        advice=sentences(*prompts.for_a_hint(view, hint)) if hint else "",
    )


def _spoken(view: View, headline: str, remark: str, *unseen: str) -> str:
    # The place of the number tells two turns with the same words apart.
    place = tr("Number {place} of 9").format(place=len(view.revealed)) if view.revealed else ""
    return sentences(headline, remark, *unseen, place)


def _step(view: View) -> tuple[str, int, int, int | None]:
    return view.phase.value, view.round, len(view.revealed), view.active

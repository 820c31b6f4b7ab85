"""The pages of all play, from the throw until every word is in."""

from dataclasses import replace
from typing import Final

from game.host.intents import SkipAhead
from game.word_dice.host.all_play.intents import EndSand, KeepDice, TakeLaptop
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.intents import CarryOn, ThrowDice
from ui.i18n import listed, tr
from ui.presenters.page import Offer, Role, Surface
from ui.presenters.word_dice import rack, reveal, writing
from ui.presenters.word_dice.cards import cards
from ui.presenters.word_dice.page import DicePage, Mode, Reader
from ui.presenters.word_dice.status import best_so_far
from ui.presenters.word_dice.time import time_of

# More names than this make a headline too long.
_MOST_NAMED: Final = 2


def fill(page: DicePage, view: AllPlayView, reader: Reader) -> DicePage:
    # The end of the table's sand is no new step for a seat that has time left.
    stage = Stage.THINK if view.stage is Stage.ENTRY else view.stage
    page = replace(page, step=(stage.value, view.throws, len(view.answers)))
    if stage in (Stage.CUP, Stage.SETTLE):
        return _throwing(page, view, reader.surface)
    if stage is not Stage.THINK:
        return reveal.fill(page, view, reader)
    # While all think on paper there is nothing to tell.
    told = view.stage is Stage.ENTRY or view.on_phones or view.rack_open
    page = replace(page, time=time_of(view), cards=cards(view, (), None) if told else ())
    if not view.rack_open:
        return _waiting(page, view, reader.surface)
    if view.seat in view.done:
        again = Offer(Role.END, "carry on", tr("Keep looking"), view.seat, (CarryOn(),))
        return replace(
            page,
            headline=tr("Your word is in"),
            remark=best_so_far(view),
            buttons=(again,),
            advice=_progress(view),
        )
    if view.seat == view.entrant:
        headline = tr("{name}, enter your word").format(name=view.player.name)
        page = replace(page, headline=headline, secret=True)
    return writing.fill(page, view, reader, _end_label(view))


def _throwing(page: DicePage, view: AllPlayView, surface: Surface) -> DicePage:
    name, own = view.thrower.name, view.seat == view.cup and not view.bot_turn
    if view.bot_turn and surface is Surface.LAPTOP:
        skip = Offer(Role.NEXT, "skip", tr("Skip ahead"), None, (SkipAhead(),))
        page = replace(page, buttons=(skip,))
    if view.stage is Stage.CUP:
        throw = Offer(Role.NEXT, "throw", tr("Throw the dice"), view.seat, (ThrowDice(),))
        return replace(
            page,
            mode=Mode.CUP,
            headline=tr("{name}, throw for everyone").format(name=name),
            remark=tr("Everyone makes a word from the same dice. The sand waits until you throw."),
            buttons=(throw,) if own else page.buttons,
        )
    page = replace(page, time=time_of(view), live_rerolls=view.unspent)
    if not own:
        return replace(page, headline=tr("{name} may throw one die again").format(name=name))
    keep = Offer(Role.END, "keep", tr("Keep these dice"), view.seat, (KeepDice(),))
    headline = tr("{name}, pick a die to throw again").format(name=name)
    return rack.to_throw_again(replace(page, headline=headline, buttons=(keep,)), view)


def _waiting(page: DicePage, view: AllPlayView, surface: Surface) -> DicePage:
    """For a reader with no rack."""
    if view.handing_over and view.seat == view.entrant:
        name, headline = view.player.name, tr("{name}, take the laptop")
        late = "" if view.out_of_time is None else view.seating.players[view.out_of_time].name
        if late:
            headline = tr("Time is up, {late}. {name}, take the laptop")
        take = Offer(Role.NEXT, "take", tr("I have the laptop"), view.seat, (TakeLaptop(),))
        return replace(page, headline=headline.format(name=name, late=late), buttons=(take,))
    if view.stage is Stage.THINK and surface is Surface.LAPTOP:
        end = Offer(Role.END, "end sand", tr("Everyone has a word"), None, (EndSand(),))
        return replace(page, headline=tr("Everyone, think of a noun"), buttons=(end,))
    headline = tr("Waiting for the last words")
    if 0 < len(view.waiting_for) <= _MOST_NAMED:
        names = [view.seating.players[seat].name for seat in view.waiting_for]
        headline = tr("Waiting for {names}").format(names=listed(names))
    # A phone's own time is over.
    time = page.time if surface is Surface.LAPTOP else None
    return replace(page, headline=headline, remark=_progress(view), time=time)


def _progress(view: AllPlayView) -> str:
    line = tr("{done} of {all} are ready")
    return line.format(done=len(view.done), all=len(view.seating.playing))


def _end_label(view: AllPlayView) -> str:
    attempt = view.attempt
    if attempt.checked and attempt.checked.open_to_vote and not attempt.checked.accepted:
        return tr("Put it to the vote")
    return tr("I have finished") if attempt.has_word or attempt.word else tr("I have no word")

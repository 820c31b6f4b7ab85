"""The pages of all play, from the throw until every word is in."""

from dataclasses import replace
from typing import Final

from game.host.intents import SkipAhead
from game.word_dice.host.all_play.intents import EndSand, HideLetters, KeepDice, TakeLaptop
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.intents import CarryOn, ThrowDice
from ui.i18n import listed, tr
from ui.presenters.page import Offer, Role, Surface
from ui.presenters.word_dice import rack, reveal, writing
from ui.presenters.word_dice.cards import cards
from ui.presenters.word_dice.page import DicePage, Mode, Reader
from ui.presenters.word_dice.time import time_of
from ui.wording.rich import rich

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
        return _handed_in(page, view)
    if view.seat == view.entrant:
        return _entering(page, view, reader)
    return writing.fill(page, view, reader, _end_label(view))


def _entering(page: DicePage, view: AllPlayView, reader: Reader) -> DicePage:
    """The gold button enters a word. Another shows only where that can't end the entry."""
    attempt, hidden = view.attempt, view.hides_letters
    end = ""
    if attempt.spelling:
        end = tr("Enter it as it is")
    elif not attempt.word or attempt.checked:
        end = _end_label(view) if _open_to_vote(view) or attempt.has_word else tr("I have no word")
    headline = tr("{name}, enter your word").format(name=view.player.name)
    page = writing.fill(replace(page, headline=headline, entering=True), view, reader, end)
    if reader.surface is Surface.LAPTOP:
        label, intent = tr("Hide my letters"), HideLetters(not hidden)
        hide = Offer(Role.PIECE, f"hide {not hidden}", label, view.seat, (intent,), chosen=hidden)
        page = replace(page, hide=hide._replace(icon="hidden", opens=""))
    if hidden and not attempt.in_question:
        # A hint would spell the word out, and so would clicks on the dice.
        unhinted = tuple(each for each in page.buttons if each.role is not Role.HINT)
        page = replace(page, buttons=unhinted, advice="", dice=(), letters=())
        page = replace(page, remark=_naming_no_letter(view), best="")
    return page


def _naming_no_letter(view: AllPlayView) -> str:
    attempt = view.attempt
    if attempt.spelling:
        return tr("It counts with its accents.")
    if _open_to_vote(view):
        return tr("That word does not count.") + " " + tr("Try another, or put it to the vote.")
    if attempt.laying.missing:
        return tr("The dice can't spell that.")
    return tr("That word does not count.") if attempt.checked else tr("Type your word.")


def _handed_in(page: DicePage, view: AllPlayView) -> DicePage:
    again = Offer(Role.END, "carry on", tr("Keep looking"), view.seat, (CarryOn(),))
    page = replace(page, buttons=(again,), advice=_progress(view))
    best, hope = view.attempt.best, view.for_the_vote
    if hope:
        line = tr("*{word}* goes to the vote, for ^{points}^.")
        if best:
            line = tr("*{word}* goes to the vote, for ^{points}^. If it fails, *{other}* counts.")
        word, points = hope.word or "", hope.score.total
    elif best:
        line, word, points = tr("You handed in *{word}*, for ^{points}^."), best.word, best.points
    else:
        return replace(page, headline=tr("No word this time, {name}").format(name=view.player.name))
    return replace(
        page,
        headline=tr("Your word is in"),
        remark=rich(line, word=word, points=points, other=best and best.word),
        handed_in=view.throw.lay(word),
    )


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
        remark = tr("The dice stay under the cup until then.")
        if view.timed:
            remark += " " + tr("You will have %n second(s).", None, round(view.sand.left))
        headline = headline.format(name=name, late=late)
        return replace(page, mode=Mode.CUP, headline=headline, remark=remark, buttons=(take,))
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


def _open_to_vote(view: AllPlayView) -> bool:
    checked = view.attempt.checked
    return bool(checked and checked.open_to_vote and not checked.accepted)


def _end_label(view: AllPlayView) -> str:
    attempt = view.attempt
    if _open_to_vote(view):
        return tr("Put it to the vote")
    return tr("I have finished") if attempt.has_word or attempt.word else tr("I have no word")

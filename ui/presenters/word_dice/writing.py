"""The page of somebody who is making a word, at either pace."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from game.host.intents import Intent
from game.word_dice.coach.hints import is_childs
from game.word_dice.events import words_of
from game.word_dice.host import intents
from game.word_dice.host.views import DiceView
from game.word_dice.solver import Find
from ui.i18n import tr
from ui.presenters.hints import Hint, hint_offers
from ui.presenters.page import Offer, Role
from ui.presenters.word_dice import rack
from ui.presenters.word_dice.page import DicePage, Reader
from ui.presenters.word_dice.status import best_so_far, status
from ui.wording.judging import take_spelling
from ui.wording.meanings import definition_on, in_brief
from ui.wording.word_dice_coach import goal_headline
from ui.wording.word_languages import wording_of

# The length, the first letter, the word.
HINT_STEPS: Final = 3


def fill(page: DicePage, view: DiceView, reader: Reader, end: str) -> DicePage:
    """`end` is the label of the button that finishes the word, if there is to be one."""
    attempt, hint, best = view.attempt, reader.hint, view.attempt.best
    given_away = hint.answer if hint and hint.step >= HINT_STEPS else None
    remark, warning = status(view, reader.surface, given_away)
    advice = _hint(view, hint) if hint and not attempt.in_question else ""
    buttons = tuple(_buttons(view, end, entering=page.entering))
    meaning = best and (in_brief(view.throw, best.word) or definition_on(view.throw, best.word))
    backs_out = Role.NEXT if attempt.in_question else Role.CLEAR
    page = replace(
        page,
        headline=_question(view) or (not page.entering and advice) or page.headline or _task(view),
        advice=advice if page.entering else "",
        remark=remark,
        warning=warning,
        buttons=(*buttons, *hints(view, hint)),
        attempt=attempt,
        writes=True,
        big=view.player.big_cards,
        best=best_so_far(view),
        best_meaning=str(meaning or ""),
        escape=next((each for each in buttons if each.role is backs_out and each.enabled), None),
    )
    return rack.fill(page, view, reader)


def hints(view: DiceView, hint: Hint[Find | None] | None) -> list[Offer]:
    more = not hint or (hint.step < HINT_STEPS and not view.attempt.matches(hint.answer))
    return (
        hint_offers(view, hint, more=more and not view.attempt.in_question)
        if view.has_hints
        else []
    )


def _task(view: DiceView) -> str:
    player = view.player
    if view.goal:
        return goal_headline(view.goal, view.attempt.best.points if view.attempt.best else 0)
    wording = wording_of(words_of(view.options, player))
    line = wording.make_a_word if player.helps.any_word else wording.make_a_noun
    return line.format(name=player.name)


def _question(view: DiceView) -> str:
    if view.attempt.choosing_die:
        return tr("{name}, pick a die to throw again").format(name=view.player.name)
    if view.attempt.asking_to_end:
        return tr("{name}, end the turn with no word?").format(name=view.player.name)
    return ""


def _buttons(view: DiceView, end: str, *, entering: bool) -> Iterator[Offer]:
    attempt = view.attempt

    def offer(role: Role, key: str, label: str, *wanted: Intent) -> Offer:
        return Offer(role, key, label, view.seat, wanted, opens="")

    if attempt.in_question:
        label = tr("Don't re-roll") if attempt.choosing_die else tr("Keep looking")
        yield offer(Role.NEXT, "carry on", label, intents.CarryOn())
        if attempt.asking_to_end:
            yield offer(Role.END, "end True", tr("Yes, end it"), intents.EndTurn())
        return
    label = tr("Enter the word") if entering else tr("Check word")
    check = offer(Role.NEXT, "check", label, intents.CheckWord())
    if spelling := attempt.spelling:
        # The button can be read from across the table.
        label = tr("Enter it with its accents") if entering else take_spelling(spelling)
        respell = intents.ReplaceLetters(0, len(attempt.rack.tiles), spelling.word)
        check = offer(Role.NEXT, "check", label, respell, intents.CheckWord())
    # A phone's tap may follow letters that are still on their way.
    clear = offer(Role.CLEAR, "clear", tr("Clear"), intents.ClearRack())
    yield clear._replace(enabled=bool(attempt.word), always=True)
    refused = entering and attempt.checked and not spelling
    yield check._replace(enabled=bool(attempt.word) and not refused, always=True)
    if end:
        yield offer(Role.END, "end False", end, intents.EndTurn())


def _hint(view: DiceView, hint: Hint[Find | None]) -> str:
    find, may_reroll = hint.answer, view.may_reroll and view.seat == view.cup
    if may_reroll and (hint.step == 1 or not find or view.attempt.matches(find)):
        return tr("Hint: throw the ? again. It risks nothing")
    if find is None:
        return tr("Hint: these dice spell no noun")
    if view.attempt.matches(find):
        if is_childs(view.player):
            return tr("Hint: you have a good word already")
        return tr("Hint: no everyday word beats yours")
    if hint.step == 1:
        return tr("Hint: look for %n letter(s)", None, len(find.word))
    if hint.step == 2:
        line = tr("Hint: %n letter(s), starting with {letter}", None, len(find.word))
        return line.format(letter=find.word[0].upper())
    line = tr("Hint: {word}, for {points}")
    if may_reroll:
        line = tr("Hint: {word}, for {points}. The ? may give more")
    return line.format(word=find.word.upper(), points=find.points)

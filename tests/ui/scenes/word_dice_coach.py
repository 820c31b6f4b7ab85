"""A tour of Word Dice's coach."""

from game.core.players import Player
from game.practice.coached import have_coached
from game.word_dice.events import NoWord, Reroll, Roll, Word
from tests.game import table
from ui.i18n import tr
from ui.views.word_dice.screens import SCREENS


def dice_coaching(family):
    match = table.word_dice([Player("Konstantynopolitanka")], target=60)
    for faces, *events in [
        ("ZBLKWRAO~?", Reroll(6, "E"), Word("krew")),
        ("KTBDFGOY*?", Word("koty")),
        ("WRZTKBAE~*", Word("brak")),
        ("RWRSKTOE@#", Word("rower")),
        ("ZLKTBPOY#~", Word("koty")),
        ("KTBDFGOY*~", NoWord()),
        ("CHRZSTAE~*", Word("chrzest")),
    ]:
        for event in (Roll(tuple(faces)), *events):
            match.play(event)
    family.app.coaching.review(SCREENS, match)
    family.settle()
    coach = family.screen
    yield "dice-coach"
    for place in (0, 1, 3):
        coach.chart.picked.emit(place)
        family.click(tr("Show the words"))
        family.write(coach.board.field, "zlobek" if place else "z~l~obek")
        yield f"dice-coach-throw-{place + 1}"
    family.click(coach.habits.rows[-1])
    yield "dice-coach-smaller-habits"
    coach.chart.picked.emit(4)
    family.click(coach.again)
    yield "dice-again"
    family.type("płotek")
    family.press("Return")
    yield "dice-again-target"
    family.window.pop()
    family.click(coach.again)
    family.type("kot")
    family.click(family.screen.end)
    yield "dice-again-short"
    family.click(tr("Show the answer"))
    yield "dice-again-outcome"
    match = table.word_dice(1)
    have_coached(match)
    match.play(Roll(tuple("WRZTKBAE~?")))
    family.app.play(match)
    family.type("rak")
    family.click(family.screen.end)
    yield "dice-coach-as-i-play"

"""A page of Word Dice as a replay shows it: what was done, and nothing to do."""

from dataclasses import replace

from game.word_dice.host.views import DiceView
from game.word_dice.laying import Laying
from ui.i18n import tr
from ui.presenters.word_dice.page import DicePage, Mode


def narrate(page: DicePage, view: DiceView) -> DicePage:
    page = replace(page, buttons=(), time=None)
    if shown := page.shown:
        # Nobody has to see a rude word again.
        return replace(page, shown=shown._replace(laying=Laying(()))) if shown.turn.rude else page
    move = tr("{name} throws a die again") if view.rerolls else tr("{name} throws the dice")
    headline = move.format(name=view.thrower.name)
    return DicePage(
        language=page.language,
        subtitle=page.subtitle,
        headline=headline,
        seats=page.seats,
        spoken=headline,
        state=page.state,
        step=page.step,
        mode=Mode.PLAY,
        throw=page.throw,
        seat=page.seat,
        ogonek=page.ogonek,
        penalty=page.penalty,
    )

"""What a phone says otherwise than the laptop: its reader may not see the table at all."""

from dataclasses import replace

from game.word_dice.dice import OGONEK, REROLL
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.views import DiceView
from ui.i18n import tr
from ui.presenters.how_to_play import reroll_meaning
from ui.presenters.page import Role
from ui.presenters.word_dice.page import DicePage, Mode
from ui.wording.dice import face_meaning
from ui.wording.sentences import sentences
from ui.wording.word_dice import rack_fault


def reworded(page: DicePage, view: DiceView) -> DicePage:
    page = replace(
        page, meanings=tuple(_meaning(page, view, d) for d in range(len(page.throw.faces)))
    )
    scored = not isinstance(view, AllPlayView) or view.stage is Stage.SCORED
    if page.mode is Mode.CUP and isinstance(view, AllPlayView) and not page.button(Role.NEXT):
        throws = tr("{name} throws for everyone").format(name=view.thrower.name)
        return replace(page, headline=throws, remark="")
    if page.mode is Mode.SHOWN and scored and not page.button(Role.NEXT):
        return replace(page, advice=_what_is_next(view))
    return page


def _what_is_next(view: DiceView) -> str:
    if view.finished:
        return tr("That was the last throw.")
    return tr("{name} throws next.").format(name=view.seating.players[view.next_seat].name)


def _meaning(page: DicePage, view: DiceView, die: int) -> str:
    face = page.throw.faces[die]
    if face == OGONEK and not page.throw.has_ogonek:
        return tr("Ogonek: it serves Polish words only")
    if face != REROLL:
        return face_meaning(face)
    meaning = reroll_meaning(all_play=view.options.all_play)
    return (
        meaning if die in view.unspent else sentences(meaning, rack_fault(DiceFault.REROLL_SPENT))
    )

"""What is called aloud in Word Dice."""

from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.views import DiceView
from game.word_dice.rules import Turn
from game.words.language import LANGUAGES
from ui.i18n import tr
from ui.presenters.calls import Call, call, reminder, your_turn
from ui.presenters.word_dice.page import DicePage, Mode


def calls(page: DicePage, view: DiceView) -> list[Call]:
    all_play = view if isinstance(view, AllPlayView) else None
    if page.mode is Mode.CUP or (all_play and all_play.handing_over):
        turn = page.step, view.active
        return [*your_turn(turn, view), *reminder(turn, view)]
    if page.mode is not Mode.SHOWN or not page.shown:
        return []
    shown = page.shown.turn
    if page.seat is None:
        return [*call(page.step, tr("Nobody found the best word")), *_word(shown, view)]
    # By then each word has been called, in the reveal.
    if all_play and all_play.stage is Stage.SCORED:
        return []
    return [*_word(shown, view), *call(page.step, page.headline)]


def _word(turn: Turn, view: DiceView) -> list[Call]:
    language: str | None = turn.throw.language
    if turn.throw.other:
        # All that the table knows of that language is the one that its player reads.
        reads = view.seating.players[turn.seat].window_language
        language = None if reads in LANGUAGES else reads
    if not turn.word or turn.rude or not language:
        return []
    return [Call((turn.number, turn.seat), turn.word, language)]

"""The words of the guided first game of Word Dice, and where its arrow points."""

from functools import partial
from os.path import commonprefix

from PySide6.QtWidgets import QWidget

from game.word_dice.dice import OGONEK, PLAIN
from game.word_dice.host.lesson import LESSON, QUESTION_MARK, SPARE_DIE, lesson_match
from ui.controllers.services import Services
from ui.controllers.word_dice.game import WordDiceController
from ui.i18n import tr
from ui.views.table.lesson import LessonOverlay, Step
from ui.views.word_dice.table import WordDiceTable


def lesson(window: QWidget, services: Services) -> WordDiceTable:
    game = WordDiceController(window, lesson_match(tr("Guest")), services, LESSON)
    table = WordDiceTable(window, game)
    table.lesson = LessonOverlay(table, game, partial(_steps, table))
    return table


def _steps(table: WordDiceTable) -> list[Step]:
    game, dice = table.game, table.board.dice

    def word(letters: str, title: str, text: str) -> Step:
        return Step(title, text, lambda: _next_for(table, letters))

    def end_turn(text: str) -> Step:
        return Step(
            tr("End your turn"), text, lambda: table.clear if game.shown.attempt.word else table.end
        )

    return [
        Step(
            tr("Throw the dice"),
            tr("You throw ten dice and make the *longest noun* that you can. Follow the arrow."),
            lambda: table.hand_over.button,
        ),
        word(
            "park",
            tr("Lay the word PARK"),
            tr("Click the dice ^PARK^, or type the letters. Then press *Check word*."),
        ),
        Step(
            tr("Throw one die again"),
            tr("PARK is safe; now try for more. Click ^?^ and then ^T^, or type those two keys."),
            lambda: dice[SPARE_DIE if game.shown.attempt.choosing_die else QUESTION_MARK],
        ),
        word(
            "gram",
            tr("Lay GRAM, turning W over"),
            tr(
                "Lay ^GRAW^, then press the tab under W to turn it into ^M^. "
                "Typing M does it too. Z and N turn the same way."
            ),
        ),
        word(
            "program",
            tr("Lay PROGRAM with the joker"),
            tr(
                "There is only one R. The *star* is a joker: click it and choose ^R^ for the "
                "second one. Long words score far more."
            ),
        ),
        end_turn(tr("Try as many words as you like. Only your *best* one counts.")),
        Step(
            tr("Seven letters score 12"),
            tr("With no joker there would be *4 more*. Now take your second throw."),
            lambda: table.go,
        ),
        word(
            "bąk",
            tr("Lay BĄK with the ogonek"),
            tr(
                "This is Polish for a bumblebee. Lay ^BA^, click the *hook* to make ^Ą^, then "
                "add ^K^. On the keyboard the hook is ~."
            ),
        ),
        word(
            "żółw",
            tr("One ogonek serves every letter"),
            tr(
                "Lay ^ŻÓŁW^, a tortoise. The *one hook* gives all three marks: once it is in "
                "use, press the tab under a letter, or type ~ again."
            ),
        ),
        end_turn(
            tr(
                "Each ogonek earns *4 points*. The other purple die, AEO, is a joker "
                "for vowels; BCD is one for consonants."
            ),
        ),
        Step(
            tr("You are ready"),
            tr(
                "In a real game a turn has *one minute* of sand, and finding no word "
                "costs *20*. The first to *100* wins."
            ),
        ),
    ]


def _next_for(table: WordDiceTable, word: str) -> QWidget:
    """The piece that brings the rack one step nearer to the word."""
    view, picker = table.game.shown, table.dice_input.picker
    laid, throw = view.attempt.word, view.throw
    if laid == word:
        return table.go
    at = len(commonprefix([laid, word]))
    wanted = word[at : at + 1]
    if picker.isVisible() and wanted in list(picker.letters):
        return picker.buttons[picker.letters.index(wanted)]
    if at == len(laid) == view.attempt.rack.caret:
        die = throw.lay(laid + wanted).places[-1].die
        return table.clear if die is None else table.board.dice[die]
    if wanted and at < len(laid) and wanted in view.attempt.others[at]:
        # A click on an ogonek that is in use would take it back.
        if wanted in PLAIN and not any(letter in PLAIN for letter in laid):
            return table.board.dice[throw.showing(OGONEK)[0]]
        return table.board.tabs[at]
    return table.clear

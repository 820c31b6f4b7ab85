"""The words of the guided first game of Word Dice, and where its arrow points."""

from functools import partial
from os.path import commonprefix

from PySide6.QtWidgets import QWidget

from game.host.lesson import Lesson
from game.word_dice.dice import OGONEK, PLAIN
from game.word_dice.host.lesson import (
    GUARDED,
    QUESTION_MARK,
    SPARE_DIE,
    lesson_match,
    script,
    steps,
)
from game.word_dice.host.views import DiceView
from game.words.language import Language
from ui.controllers.services import Services
from ui.controllers.word_dice.game import WordDiceController
from ui.i18n import tr
from ui.views.table.lesson import LessonOverlay, Step
from ui.views.word_dice.table import WordDiceTable


def lesson(window: QWidget, services: Services, language: Language | None) -> LessonOverlay:
    assert language is not None
    match = lesson_match(tr("Guest"), language)
    game = WordDiceController(window, match, services, script(language))
    table = WordDiceTable(window, game)
    return LessonOverlay(table, Lesson(game.host, steps(language), GUARDED), partial(_steps, table))


def _steps(table: WordDiceTable) -> list[Step]:
    game, dice = table.game, table.board.dice
    wrong = tr("That is not the lesson's word. Press Clear.")

    def word(letters: str, title: str, text: str) -> Step:
        remark = wrong if _astray(game.shown, letters) else None
        return Step(title, text, lambda: _next_for(table, letters), remark)

    def end_turn(text: str) -> Step:
        if game.shown.attempt.word:
            return Step(tr("End your turn"), text, lambda: table.clear, wrong)
        return Step(tr("End your turn"), text, lambda: table.end)

    def polish() -> list[Step]:
        return [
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
                    "Each ogonek earns *4 points*. The star over AEIOUY is a joker for any vowel, "
                    "and one over BCD…Z for any consonant."
                ),
            ),
        ]

    def english() -> list[Step]:
        return [
            word(
                "yacht",
                tr("Lay YACHT: Y can be a consonant"),
                tr(
                    "These two jokers give only *consonants*. In English, Y is a consonant as "
                    "well as a vowel: click one, choose ^Y^, and add ^ACHT^."
                ),
            ),
            word(
                "yachts",
                tr("Plurals count too"),
                tr("Add ^S^ to make ^YACHTS^. Six letters score *twice* as much as five."),
            ),
            end_turn(tr("There is a joker for *vowels* too. It can also give a Y.")),
        ]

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
        *(polish() if game.match.options.language == "pl" else english()),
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
    view, picker = table.game.shown, table.picker
    laid, throw = view.attempt.word, view.throw
    if laid == word:
        return table.go
    at = len(commonprefix([laid, word]))
    wanted = word[at : at + 1]
    if wanted.upper() in picker.letters:
        return picker.buttons[picker.letters.index(wanted.upper())]
    if _astray(view, word):
        return table.clear
    if at == len(laid):
        return table.board.dice[throw.lay(laid + wanted).places[-1].die or 0]
    # A click on an ogonek that is in use would take it back.
    if wanted in PLAIN and not any(letter in PLAIN for letter in laid):
        return table.board.dice[throw.showing(OGONEK)[0]]
    return table.board.tabs[at]


def _astray(view: DiceView, word: str) -> bool:
    """Whether the rack has to be cleared before the word can be laid."""
    laid, attempt = view.attempt.word, view.attempt
    at = len(commonprefix([laid, word]))
    if laid in ("", word):
        return False
    if at == len(laid):
        return attempt.rack.caret != at or view.throw.lay(word[: at + 1]).places[-1].die is None
    return at == len(word) or word[at] not in attempt.others[at]

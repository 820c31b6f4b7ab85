"""The scoring drill of Word Dice: a laid word to score, or two to choose between."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.topic import Topic
from game.practice.drill import Pair, WordQuestion, word_question
from game.word_dice.scoring import OGONEK_BONUS
from game.words.language import Language
from ui.controllers.drill import DrillController
from ui.controllers.services import Services
from ui.i18n import tr
from ui.theme import px
from ui.views.practice.drill import Drill
from ui.widgets.drawing.area import Area
from ui.widgets.word_dice.dice_row import DiceRow, draw_dice_row, prints_of, spoken_dice
from ui.widgets.word_dice.faces import Print
from ui.wording.word_dice import working_in_words


class WordDrill(Drill[WordQuestion | Pair]):
    def __init__(self, window: QWidget, services: Services, language: Language | None) -> None:
        assert language is not None
        ask = partial(word_question, language)
        super().__init__(window, "felt", services, DrillController(window, services, ask))
        self._dice = DiceRow(self)

    def fill_question(self, question: WordQuestion | Pair) -> None:
        self._dice.setVisible(isinstance(question, WordQuestion))
        if isinstance(question, WordQuestion):
            self._dice.show_dice(prints_of(question.throw, question.laying))
            return
        for way, laying in zip(self.ways, question.layings, strict=True):
            prints = prints_of(question.throw, laying)
            way.show_way(partial(_draw_word, prints), spoken_dice(prints), working_in_words(laying))

    def asking(self, question: WordQuestion | Pair) -> str:
        if not isinstance(question, Pair):
            return super().asking(question)
        first, second = question.layings
        one_word = first.word == second.word
        return tr("Which way scores more?") if one_word else tr("Which word scores more?")

    def working(self, question: WordQuestion | Pair) -> Mapping[Topic, str]:
        assert isinstance(question, WordQuestion)
        laying, score = question.laying, question.laying.score
        return {
            Topic.LENGTH: tr("%n letter(s)", None, len(laying.places)),
            Topic.OGONEK: f"{tr('Ogonek')} × {score.ogonek // OGONEK_BONUS}",
            Topic.NO_JOKER: tr("No joker") if score.no_joker else tr("A joker, so no bonus"),
        }

    def arrange_question(self, area: Area) -> None:
        area.put(self._dice)


def _draw_word(prints: list[Print], painter: QPainter, area: Area) -> None:
    draw_dice_row(painter, area, prints, min(px(110), area.h))

"""The scoring drill of Word Dice: a laid word to score, or two to choose between."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from game.core.topic import Topic
from game.practice.drill import LEVEL, Pair, WordQuestion, word_question
from game.word_dice.scoring import OGONEK_BONUS
from game.words.language import Language
from ui.controllers.drill import DrillController
from ui.controllers.services import Services
from ui.i18n import tr
from ui.theme import Weight, colour, faded, px, target
from ui.views.practice.drill import Drill
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.controls.button import Button
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, draw_text, line_height
from ui.widgets.word_dice.dice_row import DiceRow, draw_dice_row, prints_of, spoken_dice
from ui.widgets.word_dice.faces import Print
from ui.wording.word_dice import working_in_words

_KEYS: Final = {"1": 0, "2": 1, "=": LEVEL}


class _Way(Pressable):
    """One of a pair: a word as it is laid, and once the choice is made, its sum."""

    _prints = Drawn[tuple[Print, ...]](())
    _words = Drawn(("", ""))
    _best = Drawn(False)

    def show_way(self, key: str, prints: list[Print], working: str, *, best: bool) -> None:
        self._prints, self._words, self._best = tuple(prints), (key, working), best
        self.setAccessibleName(f"{key}: {spoken_dice(prints)}. {working}".strip())

    def draw(self, painter: QPainter) -> None:
        area, (key, working) = Area.of(self).inset(px(3)), self._words
        fill(painter, area, px(20), faded(colour.glass, 1 if self.hovered else 0.5))
        if self._best:
            outline(painter, area, px(20), colour.gold, px(5))
        area = area.inset(px(16), px(8))
        draw_text(painter, area.left(px(30)), key, Style(22, Weight.BLACK, "soft_paper"))
        area.right(px(30))
        style = Style(22, Weight.BLACK, "gold_text" if self._best else "paper", "centre")
        draw_text(painter, area.bottom(line_height(22)), working, style)
        draw_dice_row(painter, area, self._prints, min(px(110), area.h))


class WordDrill(Drill[WordQuestion | Pair]):
    def __init__(self, window: QWidget, services: Services, language: Language | None) -> None:
        assert language is not None
        ask = partial(word_question, language)
        super().__init__(window, "felt", services, DrillController(window, services, ask))
        self._dice = DiceRow(self)
        self.ways = [_Way(self, partial(self.give, at)) for at in range(2)]
        self.level = Button(self, partial(self.give, LEVEL), size=21)

    def fill_question(self, question: WordQuestion | Pair) -> None:
        pair, answered = isinstance(question, Pair), self.drill.answer is not None
        self._dice.setVisible(not pair)
        self.level.setVisible(pair and not answered)
        self.level.say(tr("They score the same"), "=")
        for way in self.ways:
            way.setVisible(pair)
            way.setEnabled(not answered)
        if not isinstance(question, Pair):
            self._dice.show_dice(prints_of(question.throw, question.laying))
            return
        for at, (way, laying) in enumerate(zip(self.ways, question.layings, strict=True)):
            working = working_in_words(laying) if answered else ""
            best = answered and question.answer in (at, LEVEL)
            way.show_way(str(at + 1), prints_of(question.throw, laying), working, best=best)

    def headline_for(self, question: WordQuestion | Pair, answer: int | None) -> str:
        if not isinstance(question, Pair) or answer == question.answer:
            return super().headline_for(question, answer)
        first, second = question.layings
        if answer is None:
            one_word = first.word == second.word
            return tr("Which way scores more?") if one_word else tr("Which word scores more?")
        wrong = tr("No, the first scores more"), tr("No, the second scores more")
        return (*wrong, tr("No, they score the same"))[question.answer]

    def spoken_working(self) -> str:
        if isinstance(self.drill.question, Pair):
            return " ".join(way.accessibleName() for way in self.ways)
        return super().spoken_working()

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
        area.bottom(target(56), px(10)).centred(w=px(380)).put(self.level)
        put_each(self.ways, area.rows(2, px(8)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.level.isVisible() and event.text() in _KEYS and not event.isAutoRepeat():
            self.give(_KEYS[event.text()])
        else:
            super().keyPressEvent(event)

"""The word finder, for people who play with the real box."""

from PySide6.QtWidgets import QWidget

from game.core.errors import BadInput
from game.word_dice.dice import SPECIALS, parse_faces
from game.word_dice.hindsight import warm_up
from game.word_dice.judging import judge
from game.word_dice.laying import Throw
from game.word_dice.scoring import WordScore
from game.word_dice.solver import Find, best_words
from game.words.language import Language
from game.words.referee import Referee, Verdict
from ui.controllers.services import Services
from ui.controllers.study import Study
from ui.i18n import tr
from ui.theme import px, target
from ui.views.refusals import refusal
from ui.views.screen import TitledScreen
from ui.views.word_dice import wording
from ui.widgets.base import Label
from ui.widgets.button import Button, Choice, Kind
from ui.widgets.entry_row import Entry
from ui.widgets.paged_list import ROWS, PagedList
from ui.widgets.text import Rich, Style, line_height, rich
from ui.widgets.text_field import TextField
from ui.widgets.word_dice.dice_row import DiceRow
from ui.widgets.word_dice.faces import Print, face_name
from ui.widgets.word_dice.turn_end import sum_in_words


def _parts(score: WordScore) -> str:
    return sum_in_words(score) if score.total != score.length else ""


class Finder(TitledScreen):
    def __init__(self, window: QWidget, services: Services, language: Language) -> None:
        super().__init__(window, "felt")
        self._services = services
        self._language = language
        self._finds = Study[list[Find]](self, services.worker)
        self.languages = Choice(self)
        self.faces = TextField(self)
        self._dice = DiceRow(self)
        self._help = Label(self, Style(16, tone="soft_paper"))
        self.word = TextField(self)
        self.verdict = Label(self, Style(21))
        self.find_best = Button(self, self._find, Kind.GOLD)
        self.list = PagedList(self)
        self.languages.chosen.connect(self._choose)
        self.faces.textEdited.connect(self._forget)
        self.word.textEdited.connect(self.refresh)
        self._finds.changed.connect(self.refresh)
        self._warm_up()

    def entered(self) -> None:
        super().entered()
        self.faces.setFocus()

    def fill(self) -> None:
        self.name(tr("Word finder"), tr("For a throw of your real dice."))
        self.languages.offer(tr("Words"), wording.languages(), self._language)
        for field, name in ((self.faces, tr("The ten faces")), (self.word, tr("A word to judge"))):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)
        throw, fault = self._throw()
        self._dice.show_dice([Print(face) for face in throw.faces] if throw else [])
        self._help.say(
            fault + "\n" + "   ".join(f"{face}\xa0{face_name(face)}" for face in SPECIALS)
        )
        self.verdict.say(self._verdict(throw) if throw and self.word.text().strip() else "")
        self.find_best.say(tr("Show the best words"), "Enter")
        self.find_best.setEnabled(throw is not None)
        finds = self._finds.result
        entries = [
            Entry(find.word, _parts(throw.lay(find.word).score), figure=str(find.points))
            for find in finds or ()
            if throw
        ]
        self.list.show_all(entries, tr("This throw held no noun") * (finds == []))

    def arrange(self) -> None:
        area = self.body()
        area.right(area.w * 0.46, px(24)).put(self.list)
        row = area.top(target(54), px(10))
        row.right(px(260), px(12)).put(self.languages)
        row.put(self.faces)
        area.top(px(80), px(4)).put(self._dice)
        area.top(line_height(16, 4), px(14)).put(self._help)
        area.top(target(54), px(6)).put(self.word)
        area.top(line_height(21, 3), px(10)).put(self.verdict)
        area.top(target(56)).put(self.find_best)

    @property
    def _referee(self) -> Referee:
        return Referee(self._language, self._services.store.family_words(self._language))

    def _throw(self) -> tuple[Throw | None, str]:
        try:
            return Throw(parse_faces(self.faces.text()), self._language), ""
        except BadInput as error:
            return None, refusal(error)

    def _verdict(self, throw: Throw) -> Rich:
        judged = judge(self.word.text(), throw, self._referee)
        if judged.verdict is Verdict.UNKNOWN:
            return rich(tr("*{word}* is not in the word list."), word=judged.word)
        if judged.verdict is not Verdict.OK:
            return wording.refusal(judged)
        parts = sum_in_words(judged.laying.score)
        return rich(
            "*{word}*: {parts} = ^{points}^", word=judged.word, parts=parts, points=judged.points
        )

    def _find(self) -> None:
        if throw := self._throw()[0]:
            self._finds.start(lambda progress: best_words(throw, 5 * ROWS))

    def _forget(self) -> None:
        self._finds.drop()
        self.list.page = 0
        self.refresh()

    def _choose(self, language: Language) -> None:
        self._language = language
        self._warm_up()
        self._forget()

    def _warm_up(self) -> None:
        referee = self._referee
        self._services.worker.run(self, lambda: warm_up(referee))

"""One throw on the coach's board. Its better words stay hidden until they are asked for."""

from functools import partial

from PySide6.QtWidgets import QWidget

from game.word_dice.coach.habits import Advice
from game.word_dice.coach.rerolls import promises
from game.word_dice.dice import DICE, OGONEK
from game.word_dice.host.editing import edited
from game.word_dice.host.intents import TypeLetters
from game.word_dice.host.rack import Rack
from game.word_dice.judging import Judgement, judge
from game.word_dice.laying import Throw
from game.words.referee import Referee
from ui.controllers.background_job import BackgroundJob
from ui.controllers.worker import Worker
from ui.i18n import signed, tr
from ui.theme import px, target
from ui.views.practice.review import Board
from ui.widgets.controls.base import Label, Pool
from ui.widgets.controls.button import Button, line_up
from ui.widgets.controls.plain_keys import take_plain_keys
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.text_field import TextField
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.word_dice.dice_row import LaidWord, prints_of
from ui.widgets.word_dice.way_row import WayRow
from ui.widgets.word_dice.weighed_die import WeighedDie
from ui.wording import word_dice_coach as wording
from ui.wording.glossary import Headword, headword, meanings_label, shown_word


class ThrowBoard(Board):
    side_share = 0.47

    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        self.advice: Advice | None = None
        # Whether the dice lie as they did before the re-roll, and the better words are on show.
        self._before = self._revealed = False
        self.title = Label(self, Style(21, align="centre"))
        self.dice = [WeighedDie(self, partial(self._press, die)) for die in range(DICE)]
        self.legend = Label(self, Style(15, tone="soft_paper", align="centre"))
        self.field = TextField(self)
        take_plain_keys(self.field)
        self.laid = LaidWord(self)
        self.verdict = Label(self, Style(20))
        self.lesson = Label(self, Style(19))
        self.ways = Pool(lambda _: WayRow(self))
        self.ways.keep(wording.MOST_WAYS)
        self.reroll = Label(self, Style(18))
        self.before = Button(self, self._turn_back, label=lambda: tr("Before the ?"))
        self.reveal = Button(self, self._reveal)
        self.meanings = Button(self, lambda: self.meanings_wanted.emit(self._words()), icon="book")
        self.worths = BackgroundJob[dict[int | None, float]](self, worker)
        self._judged = BackgroundJob[Judgement](self, worker)
        self.worths.changed.connect(self._fill)
        self._judged.changed.connect(self._tell)
        self.field.textChanged.connect(self._lay)

    def show_decision(self, decision: Advice) -> None:
        if decision is not self.advice:
            self.advice, self._before, self._revealed = decision, False, False
            self.field.clear()
            self._weigh()
        self._fill()

    def spoken(self) -> str:
        labels = [self.title, self.lesson, *self.ways, self.reroll]
        return " ".join(label.text() for label in labels)

    def place(self, pieces: Area, side: Area) -> None:
        pieces.top(line_height(21), px(2)).put(self.title)
        tray = pieces.top(pieces.w / DICE + line_height(14))
        put_each(self.dice, tray.inset(-px(8), 0).columns(DICE))
        pieces.top(line_height(15, 2)).put(self.legend)
        pieces = pieces.centred(h=px(170))
        line = pieces.bottom(max(target(52), line_height(18, 2)), px(6))
        line.left(line.w * 0.34, px(10)).centred(h=target(48)).put(self.field)
        line.put(self.verdict)
        pieces.centred(h=px(76)).put(self.laid)
        line_up(side.bottom(target(), px(4)), [self.before, self.reveal, self.meanings])
        side.top(line_height(19, 2), px(4)).put(self.lesson)
        side.bottom(line_height(18, 2) if self.reroll.text() else 0).put(self.reroll)
        put_each(self.ways, side.rows(len(self.ways), px(5), px(78)))

    @property
    def _throw(self) -> Throw:
        assert self.advice
        reroll = self.advice.reroll
        return reroll.throw if reroll and self._before else self.advice.throw.turn.throw

    @property
    def _word(self) -> str:
        return edited(Rack(), self._throw, TypeLetters(self.field.text()))[0].word

    def _fill(self) -> None:
        if not (advice := self.advice):
            return
        throw, turn, ways = self._throw, advice.throw.turn, wording.ways(advice)
        laying, worths = throw.lay(self._word), self.worths.result or {}
        self.title.say(wording.throw_title(advice))
        for at, die in enumerate(self.dice):
            gain = worths[at] - worths[None] if at in worths else None
            best = at in worths and worths[at] == max(worths.values()) > worths[None]
            die.show_die(throw.faces[at], gain, best=best, laid=laying.place_of(at) is not None)
        self.legend.say(
            tr("Under each die: the points that throwing it again would add, on average.")
        )
        self.field.setPlaceholderText(tr("Lay any word"))
        self.field.setAccessibleName(tr("Lay any word"))
        self.laid.show_dice(prints_of(throw, laying))
        judged = self._judged.result
        self.verdict.say(wording.worth(judged) if judged else "")
        self.lesson.say(wording.lesson(advice))
        for row, (find, how) in self.ways.pair(ways):
            prints = prints_of(turn.throw, turn.throw.lay(find.word))
            row.show_way(find.points, how, prints, hidden=not self._revealed)
        self.reroll.say(wording.reroll_verdict(advice.reroll) if advice.reroll else "")
        self.before.choose(self._before)
        self.before.setVisible(advice.reroll is not None and advice.reroll.throw != turn.throw)
        self.reveal.say(tr("Hide the words") if self._revealed else tr("Show the words"))
        self.reveal.setVisible(bool(ways))
        self.meanings.say("", spoken=meanings_label())
        self.meanings.setVisible(bool(self._words()))
        self.arrange()

    def _words(self) -> list[Headword]:
        assert self.advice
        turn = self.advice.throw.turn
        found = (
            [(turn.word, turn.score.total)] if turn.word and shown_word(turn) == turn.word else []
        )
        if self._revealed:
            found += [(way.find.word, way.find.points) for way in wording.ways(self.advice)]
        return [headword(turn.throw, word, signed(points, plus=True)) for word, points in found]

    def _weigh(self) -> None:
        assert self.advice
        throw, dice = self._throw, self.advice.dice
        self.worths.start(lambda _: promises(throw, dice, everyday=True))

    def _lay(self) -> None:
        throw, word = self._throw, self._word
        if word:
            self._judged.start(lambda _: judge(word, throw, Referee(throw.language)))
        else:
            self._judged.drop()
        self._fill()

    def _tell(self) -> None:
        self._fill()
        announce(self, self.verdict.text())

    def _turn_back(self) -> None:
        self._before = not self._before
        self._weigh()
        self._lay()

    def _reveal(self) -> None:
        self._revealed = not self._revealed
        self._fill()
        announce(self, " ".join(row.text() for row in self.ways))

    def _press(self, die: int) -> None:
        """A die that is laid comes back. A joker waits for its letter to be typed."""
        word, face = self._word, self._throw.faces[die]
        at = self._throw.lay(word).place_of(die)
        if face == OGONEK or (at is None and face.isalpha()):
            self.field.setText(word + face.lower())
        elif at is not None:
            self.field.setText(word[:at] + word[at + 1 :])
        self.field.setText(self._word)
        self.field.setFocus()

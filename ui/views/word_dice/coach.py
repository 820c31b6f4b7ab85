"""The coach's review of a game of Word Dice."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtWidgets import QWidget

from game.core.match import Match
from game.core.progress import Progress
from game.word_dice.coach.again import exercise
from game.word_dice.coach.habits import REROLLS, Coached, coached
from game.word_dice.events import Event
from game.word_dice.rules import WordDice
from game.words.language import Language
from ui.controllers.worker import Worker
from ui.i18n import signed, tr
from ui.theme import Weight, px
from ui.views.practice.coach import CoachScreen, first_person
from ui.views.practice.habits import HabitLine, HabitPanel, grouped
from ui.views.practice.outcome import Retry
from ui.views.word_dice.retries import retry
from ui.views.word_dice.throw_panel import ThrowPanel
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.charts import MoveChart
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style, line_height
from ui.wording import word_dice_coach as wording
from ui.wording.glossary import Headword, headword, words_played

_MOST_PUZZLES: Final = 5


class WordDiceCoach(CoachScreen[Coached]):
    def __init__(self, window: QWidget, match: Match[WordDice, Event], worker: Worker) -> None:
        players = match.state.seating.players
        super().__init__(window, "felt", worker, [p.name for p in players], first_person(players))
        self._match = match
        self._found = Coached((), 0)
        # The row of the habits and the throw that are on show, and whether its words are.
        self._row = self.at = 0
        self._hidden = True
        self.habits = HabitPanel(self.page)
        self.chart = MoveChart(self.page)
        self._share = Label(self.page, Style(60, Weight.BLACK, "gold_text", "centre"))
        self._caption = Label(self.page, Style(17, align="centre"))
        self.throw = ThrowPanel(self.page)
        self._empty = Label(self.page, Style(26, align="centre"))
        self.replay = Button(self, self._replay)
        self.corner = [self.replay]
        self.habits.picked.connect(self._pick_habit)
        self.habits.practise.clicked.connect(self._practise)
        self.chart.picked.connect(self._go_to)
        self.throw.earlier.clicked.connect(lambda: self._go_to(self.at - 1))
        self.throw.later.clicked.connect(lambda: self._go_to(self.at + 1))
        self.throw.reveal.clicked.connect(lambda: self._go_to(self.at, hidden=not self._hidden))
        self.throw.meanings.clicked.connect(self._explain)
        self.throw.again.clicked.connect(lambda: self.retries_wanted.emit(self._retries([self.at])))
        self.begin()

    def job(self, who: int) -> Callable[[Progress], Coached]:
        return partial(coached, self._match, who)

    def word_language(self) -> Language:
        return self._match.state.throw_for(self.who).language

    def fill(self) -> None:
        self.name(tr("Coach"), tr("Word Dice"))
        self.replay.say(tr("Replay these throws"))
        self.replay.setVisible(self._judged and bool(self._match.state.turns_of(self.who)))
        super().fill()

    def fill_page(self, found: Coached) -> None:
        if found is not self._found:
            self._found, self._row, self._hidden = found, 0, True
            self.at = next(iter(self._throws_in(0)), 0)
        taught = self._judged and bool(found.throws)
        for widget in (self.habits, self.chart, self._share, self._caption, self.throw):
            widget.setVisible(taught)
        self._empty.setVisible(not taught)
        unjudged = tr("The coach knows only Polish and English words.")
        self._empty.say(tr("This player had no turn.") if self._judged else unjudged)
        if not taught:
            return
        lines = [line for _, line in self._groups()]
        self.habits.show_habits(lines, self._row, "")
        self.habits.practise.setVisible(bool(lines))
        self.replay.kind = Kind.GLASS if lines else Kind.GOLD
        self._share.say(f"{found.share:.0%}")
        self._caption.say(tr("of the points that the throws held"))
        chosen, throws = self._throws_in(self._row), found.throws
        self.chart.show_values(
            tr("Your points: click any throw"),
            [each.throw.turn.score.total for each in throws],
            (tr("first throw"), tr("last throw") * (len(throws) > 1)),
        )
        slips = {at: at in chosen for at, each in enumerate(throws) if each.losses}
        self.chart.show_moves(slips, self.at)
        self.throw.meanings.setVisible(bool(self._words_on_show()))
        self.throw.show_throw(self.at + 1, throws[self.at], hidden=self._hidden)
        self.throw.earlier.setEnabled(self.at > 0)
        self.throw.later.setEnabled(self.at < len(throws) - 1)

    def arrange_page(self, area: Area) -> None:
        area.put(self._empty)
        area.left(area.w * 0.27, px(10)).put(self.habits)
        top = area.top(area.h * 0.28, px(8))
        side = top.right(top.w * 0.24, px(6)).centred(h=line_height(60) + line_height(17, 2))
        side.bottom(line_height(17, 2)).put(self._caption)
        side.put(self._share)
        top.put(self.chart)
        area.put(self.throw)
        self.throw.arrange()

    @property
    def _judged(self) -> bool:
        return not self._match.state.throw_for(self.who).other

    def _groups(self) -> list[tuple[list[str], HabitLine]]:
        return grouped(list(self._found.habits.items()), wording.habit_names(), wording.habit_tip)

    def _throws_in(self, row: int) -> list[int]:
        groups = self._groups()
        return self._found.throws_with(*groups[row][0]) if groups else []

    def _words_on_show(self) -> list[Headword]:
        advice = self._found.throws[self.at]
        turn, ways = advice.throw.turn, [] if self._hidden else wording.ways(advice)
        return words_played([turn], self._match.state.seating) + [
            headword(turn.throw, find.word, signed(find.points, plus=True)) for find, _ in ways
        ]

    def _explain(self) -> None:
        self.meanings_wanted.emit(self._words_on_show())

    def _pick_habit(self, row: int) -> None:
        """Each further press goes on to the habit's next costliest throw."""
        throws = self._throws_in(row)
        again = row == self._row and self.at in throws
        self._row = row
        self._go_to(throws[(throws.index(self.at) + 1) % len(throws) if again else 0])

    def _go_to(self, place: int, *, hidden: bool = True) -> None:
        self.at, self._hidden = max(0, min(place, len(self._found.throws) - 1)), hidden
        self.refresh()
        announce(self, self.throw.spoken())

    def _replay(self) -> None:
        self.exercise_wanted.emit(partial(exercise, self._match, self.who, None))

    def _practise(self) -> None:
        throws = [at for at in self._throws_in(self._row) if self._found.throws[at].throw.missed]
        habit = self._groups()[self._row][0][0]
        # A single throw is tried again as it lay, with its ? spent.
        if habit == REROLLS:
            self._replay()
        else:
            self.practice_wanted.emit(habit, self._retries(throws[:_MOST_PUZZLES]))

    def _retries(self, places: list[int]) -> list[Retry]:
        self._hidden, throws = True, self._found.throws
        return [retry(self._match, self.who, at, throws[at].throw) for at in places]

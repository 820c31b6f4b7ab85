"""The coach's review of a game of Lucky Box. Its modules load NumPy, so jobs import them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.match import Match
from game.core.progress import Progress
from game.lucky_box.arrival import has_all_rounds
from game.lucky_box.events import Event
from game.lucky_box.rules import LuckyBox
from ui.controllers.worker import Worker
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.lucky_box.retries import exercise, retry
from ui.views.practice.coach import CoachScreen, first_person
from ui.views.practice.habits import HabitLine, HabitPanel, grouped
from ui.views.practice.outcome import Retry
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.charts import MoveChart
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import well
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.lucky_box.moves import MovePair
from ui.widgets.table.score_breakdown import ScoreBreakdown
from ui.wording import lucky_box_coach as wording
from ui.wording.rich import rich

if TYPE_CHECKING:
    from game.lucky_box.coach.judging import Judgement
    from game.lucky_box.coach.review import Decision, Review

_MOST_PUZZLES: Final = 5


class _Group(NamedTuple):
    """A row of the habits: one habit, or all the least costly together."""

    line: HabitLine
    # The costliest first.
    losses: list["Decision"]

    @property
    def mistakes(self) -> list["Decision"]:
        return [decision for decision in self.losses if decision.judgement.cost]


def _groups(found: "Review") -> list[_Group]:
    rows = grouped(found.habits, wording.habit_names(), wording.habit_tip)
    return [_Group(line, found.losses_to(*habits)) for habits, line in rows]


class _MovePanel(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = Label(self, Style(19, Weight.BOLD))
        self.earlier = Button(self, icon="back")
        self.later = Button(self, icon="next")
        self.earlier.repeats = self.later.repeats = True
        self.pair = MovePair(self)
        self.grade = Label(self, Style(19, Weight.BOLD, "gold_text"))
        self.reason = Label(self, Style(18))
        self.again = Button(self)

    def show_move(self, found: "Judgement", *, replayable: bool) -> None:
        self.title.say(wording.moment(found))
        self.earlier.say("", spoken=tr("Previous move"))
        self.later.say("", spoken=tr("Next move"))
        self.pair.show_moves(
            found.sight.sheet, found.played, found.best if found.improvable else None
        )
        self.grade.say(wording.grade(found))
        why = rich("*{better}:* {why}", better=tr("Better"), why=wording.why_in_words(found.why))
        self.reason.say(why if found.improvable else "")
        self.again.say(tr("Try again"))
        self.again.setVisible(found.improvable and replayable)

    def arrange(self) -> None:
        area = Area.of(self).inset(px(12), px(8))
        side = area.right(area.w * 0.3, px(10))
        steps = side.top(target(), px(6))
        for button, place in zip((self.earlier, self.later), steps.columns(2, px(6)), strict=True):
            place.put(button)
        side.bottom(target(), px(4)).put(self.again)
        side.top(line_height(19, 2)).put(self.grade)
        side.top(min(side.h, line_height(18, 6))).put(self.reason)
        area.top(line_height(19), px(2)).put(self.title)
        area.put(self.pair)

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))


class LuckyBoxCoach(CoachScreen["Review"]):
    def __init__(self, window: QWidget, match: Match[LuckyBox, Event], worker: Worker) -> None:
        players = match.state.seating.players
        super().__init__(window, "night", worker, [p.name for p in players], first_person(players))
        self._match = match
        self._groups: list[_Group] = []
        # The row of the habits, and the move, that are on show.
        self._row = self.at = 0
        self._shown: Review | None = None
        self.habits = HabitPanel(self.page)
        self.chart = MoveChart(self.page)
        self.breakdown = ScoreBreakdown(self.page)
        self.moves = _MovePanel(self.page)
        self.replay = Button(self, self._replay)
        self.corner = [self.replay]
        self.habits.picked.connect(self._pick_habit)
        self.habits.practise.clicked.connect(self._practise)
        self.chart.picked.connect(self._go_to)
        self.moves.earlier.clicked.connect(lambda: self._go_to(self.at - 1))
        self.moves.later.clicked.connect(lambda: self._go_to(self.at + 1))
        self.moves.again.clicked.connect(self._try_again)
        self.begin()

    def job(self, who: int) -> Callable[[Progress], "Review"]:
        match = self._match

        def work(progress: Progress) -> "Review":
            from game.lucky_box.coach.review import review

            return review(match, who, progress)

        return work

    def fill(self) -> None:
        self.name(tr("Coach"), tr("Lucky Box"))
        self.replay.say(tr("Replay this deal"))
        self.replay.setVisible(self._replayable)
        super().fill()

    @property
    def _replayable(self) -> bool:
        """A game alone can't begin in a later round, or end before the last."""
        return has_all_rounds(self._match, self.who)

    def fill_page(self, found: "Review") -> None:
        if found is not self._shown:
            self._shown, self._groups, self._row = found, _groups(found), 0
            self.at = self._groups[0].losses[0].step if self._groups else 1
        self._fill_habits()
        chosen = {one.step for one in self._groups[self._row].losses} if self._groups else set()
        slips = {one.step: one.step in chosen for one in found.decisions if one.judgement.cost}
        ends = (tr("first move"), tr("last move"))
        self.chart.show_values(tr("Expected final score: click any move"), found.curve, ends)
        self.chart.show_moves(slips, self.at if found.decisions else None)
        # Luck takes what rounding leaves, so that the sum is right.
        start, skill = round(found.start), round(found.skill)
        luck = round(found.curve[-1]) - start - skill
        self.breakdown.show_lines(
            [(tr("Best play expects"), start), (tr("Luck"), luck), (tr("Choices"), skill)]
        )
        self.moves.setVisible(bool(found.decisions))
        if found.decisions:
            self.moves.show_move(
                found.decisions[self.at - 1].judgement, replayable=self._replayable
            )
            self.moves.earlier.setEnabled(self.at > 1)
            self.moves.later.setEnabled(self.at < len(found.decisions))

    def arrange_page(self, area: Area) -> None:
        area.left(area.w * 0.27, px(10)).put(self.habits)
        top = area.top(area.h * 0.34, px(8))
        top.right(top.w * 0.32, px(6)).put(self.breakdown)
        top.put(self.chart)
        area.put(self.moves)
        self.moves.arrange()

    def _fill_habits(self) -> None:
        facts = wording.at_the_end(self._match.state.sheets[self.who])
        stayed = self.who in self._match.state.seating.present
        self.habits.show_habits([group.line for group in self._groups], self._row, facts * stayed)
        self.habits.practise.setVisible(bool(self._groups))
        self.replay.kind = Kind.GLASS if self._groups else Kind.GOLD

    def _pick_habit(self, row: int) -> None:
        """Each further press goes on to the habit's next costliest move."""
        steps = [decision.step for decision in self._groups[row].losses]
        again = row == self._row and self.at in steps
        self._row = row
        self._go_to(steps[(steps.index(self.at) + 1) % len(steps) if again else 0])

    def _go_to(self, step: int) -> None:
        if self._shown and self._shown.decisions:
            self.at = max(1, min(step, len(self._shown.decisions)))
            self.refresh()
            labels = self.moves.title, self.moves.grade, self.moves.pair, self.moves.reason
            announce(self, " ".join(label.text() for label in labels))

    def _replay(self) -> None:
        self.exercise_wanted.emit(partial(exercise, self._match, self.who, 0))

    def _try_again(self) -> None:
        if self._shown:
            self.retries_wanted.emit(self._retries([self._shown.decisions[self.at - 1]]))

    def _practise(self) -> None:
        group = self._groups[self._row]
        own = group.mistakes[:_MOST_PUZZLES] * self._replayable
        self.practice_wanted.emit(group.losses[0].judgement.habit, self._retries(own))

    def _retries(self, decisions: list["Decision"]) -> list[Retry]:
        return [retry(self._match, self.who, one.index) for one in decisions]

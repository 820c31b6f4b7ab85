"""One decision of Lucky Box on the coach's board. NumPy is slow to load, so a job imports it."""

from typing import TYPE_CHECKING, Final

from PySide6.QtWidgets import QWidget

from game.lucky_box.coach.choices import Choice, sheet_after
from game.lucky_box.coach.sight import Sight
from ui.controllers.background_job import BackgroundJob
from ui.controllers.worker import Worker
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.practice.review import Board
from ui.widgets.controls.base import Label
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.lucky_box.moves import MoveRow, Position, Tag, TriedCards
from ui.wording import lucky_box_coach as wording

if TYPE_CHECKING:
    from game.lucky_box.coach.exploring import Trial
    from game.lucky_box.coach.judging import Judgement

_MOST_ROWS: Final = 4


def _explore(sight: Sight) -> tuple["Trial", ...]:
    from game.lucky_box.coach.exploring import explore

    return explore(sight)


def _tag(trial: "Trial", *, best: bool, own: bool) -> Tag:
    text = wording.tag(trial.loss, best=best, own=own)
    return Tag(trial.outcome.move, text, best, own, "" if best else wording.tag(trial.loss))


class MoveBoard(Board):
    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        self.found: Judgement | None = None
        self.tried: Trial | None = None
        self._room = _MOST_ROWS
        self.title = Label(self, Style(20, Weight.BLACK, align="centre"))
        self.cards = TriedCards(self)
        self.legend = Label(self, Style(15, tone="soft_paper", align="centre"))
        self.grade = Label(self, Style(21, Weight.BLACK))
        self.rows = [self._make_row() for _ in range(_MOST_ROWS)]
        self.reason = Label(self, Style(20))
        self.tip = Label(self, Style(18, tone="soft_paper"))
        self.trials = BackgroundJob[tuple["Trial", ...]](self, worker)
        self.trials.changed.connect(self._fill)
        self.cards.tried.connect(self._try)

    def show_decision(self, decision: "Judgement") -> None:
        if decision is not self.found:
            self.found, self.tried = decision, None
            self.trials.start(lambda _: _explore(decision.sight))
        self._fill()

    def spoken(self) -> str:
        return " ".join(label.text() for label in (self.title, self.grade, self.reason, self.tip))

    def place(self, pieces: Area, side: Area) -> None:
        pieces.top(line_height(20)).put(self.title)
        pieces.bottom(line_height(15)).put(self.legend)
        pieces.put(self.cards)
        side.top(line_height(21), px(4)).put(self.grade)
        room = int((side.h - line_height(16, 6)) // (target(52) + px(5)))
        self._room = max(2, min(_MOST_ROWS, room))
        self._fill()
        for row in self.rows[: self._room]:
            side.top(target(52), px(5)).put(row)
        side = side.top(min(side.h, line_height(20, 6)))
        side.top(side.h * 0.5).put(self.reason)
        side.put(self.tip)

    def _fill(self) -> None:
        if not (found := self.found):
            return
        sight, trials, tried = found.sight, self.trials.result or (), self.tried
        own = next((one for one in trials if self._is_own(one)), None)
        tags = {one: _tag(one, best=one is trials[0], own=one is own) for one in trials}
        outcome = tried.outcome if tried else None
        self.title.say(wording.moment(found))
        self.cards.position = Position(sight, tuple(tags.values()), outcome)
        self.cards.setAccessibleName(tr("The cards. Press to try the next move."))
        self.legend.say(wording.legend(sight, outcome))
        self.grade.say(wording.grade(found))
        listed = list(dict.fromkeys(filter(None, [*trials[:1], tried, own, *trials])))[: self._room]
        listed.sort(key=trials.index)
        for row, one in zip(self.rows, listed, strict=False):
            row.show_move(tags[one], *wording.row(sight, one.outcome))
            row.setAccessibleDescription(wording.where(sight, one.outcome.move))
            row.choose(one is tried)
        for at, row in enumerate(self.rows):
            row.setVisible(at < len(listed))
        if tried and tried is not own:
            self.reason.say(wording.against_the_best(tried.why, tried.loss, best=tags[tried].best))
        elif found.improvable:
            self.reason.say(wording.against_the_best(found.why, found.loss, best=False))
        else:
            self.reason.say(wording.against_the_best(trials[0].why, 0, best=True) if trials else "")
        self.tip.say(wording.lesson(found) if found.improvable else "")

    def _is_own(self, trial: "Trial") -> bool:
        """Cards can be kept in any order."""
        assert self.found
        sight = self.found.sight
        return sheet_after(sight, trial.outcome.move) == sheet_after(sight, self.found.played.move)

    def _try(self, move: Choice) -> None:
        trial = next(one for one in self.trials.result or () if one.outcome.move == move)
        self.tried = None if trial is self.tried else trial
        self._fill()
        for row in filter(MoveRow.isChecked, self.rows):
            announce(
                self, f"{row.accessibleName()} {row.accessibleDescription()} {self.reason.text()}"
            )

    def _make_row(self) -> MoveRow:
        row = MoveRow(self)
        row.hide()
        row.clicked.connect(lambda: self._try(row.tag.move))
        return row

"""The sand, as it is shown. It changes far more often than the rest of a page."""

from typing import Final, NamedTuple

from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.views import DiceView
from ui.i18n import tr
from ui.wording.word_dice import minutes

LAST_SECONDS: Final = 10


class TimeFacts(NamedTuple):
    # 0 before the glass is first turned.
    run: int
    fallen: float
    flowing: bool
    # None for a player with no clock.
    left: float | None
    whole: float
    caption: str
    note: str = ""

    @property
    def low(self) -> bool:
        return self.flowing and self.left is not None and self.left <= LAST_SECONDS


def time_of(view: DiceView) -> TimeFacts:
    sand, turned = view.sand, view.timed and bool(view.throw.faces)
    return TimeFacts(
        sand.run if turned else 0,
        sand.fallen if turned else 1,
        sand.flowing,
        sand.left if view.timed else None,
        sand.runs * sand.run_seconds,
        _caption(view),
        "" if isinstance(view, AllPlayView) else _reroll_note(view),
    )


def _caption(view: DiceView) -> str:
    stage = view.stage if isinstance(view, AllPlayView) else None
    if not view.timed:
        return "" if view.bot_turn else tr("Take your time")
    if stage is Stage.SETTLE:
        return tr("for the re-roll")
    if stage is Stage.ENTRY and view.sand.runs == 1:
        return tr("to enter a word")
    return tr("Run {run} of {runs}").format(run=view.sand.run, runs=view.sand.runs)


def _reroll_note(view: DiceView) -> str:
    if not view.may_reroll:
        return ""
    if not view.timed:
        return tr("re-roll open")
    left = minutes(view.sand.run_seconds - view.sand.used)
    return tr("re-roll open for {time}").format(time=left)

"""A finished game gone over for one seat: the swings, the mistakes, and luck against skill."""

from typing import Final

from msgspec import Struct

from game.core.habits import ranked
from game.core.match import Match
from game.core.progress import Progress, unwatched
from game.lucky_box.arrival import seated_at
from game.lucky_box.coach.choices import Choice, choices
from game.lucky_box.coach.judging import Judgement, judge
from game.lucky_box.coach.sight import Sight, sight_before
from game.lucky_box.coach.weighing import expectation, set_out
from game.lucky_box.events import Event
from game.lucky_box.rules import LuckyBox

MISTAKES_SHOWN: Final = 3


class Decision(Struct, frozen=True):
    # Its place in the match's events, and that of the score after it in the curve.
    index: int
    step: int
    judgement: Judgement
    # Not so while a computer stood in. What that lost counts as luck.
    own: bool = True


class Review(Struct, frozen=True):
    # The expected final score at the start and after each decision, less any head start.
    # The last is the real one, if all four rounds were played.
    curve: tuple[float, ...]
    # These three add up to the final score.
    start: float
    luck: float
    skill: float
    # Of the decisions that offered a choice.
    best_share: float
    # The costliest few, the worst first.
    mistakes: tuple[Decision, ...]
    decisions: tuple[Decision, ...] = ()
    # What each habit lost, the costliest first. Together they are all of `skill`.
    habits: tuple[tuple[str, float], ...] = ()


def review(match: Match[LuckyBox, Event], seat: int, progress: Progress = unwatched) -> Review:
    decisions = [
        (index, event)
        for index, event in enumerate(match.events)
        if isinstance(event, Choice) and event.player == seat
    ]
    curve = [_prospect(sight_before(match, seat, seated_at(match, seat)))]
    judged: list[Decision] = []
    # A number and the chain that it sets off are one turn, blamed for its worst step only.
    worst: dict[tuple[int, int], Decision] = {}
    for step, (index, move) in enumerate(decisions, start=1):
        found = judge(sight_before(match, seat, index), move)
        own = seat not in match.state_before(index).seating.minded
        judged.append(Decision(index, step, found, own))
        curve.append(found.expected - found.loss)
        turn = found.sight.round, found.played.sheet.played
        if own and found.cost > (worst[turn].judgement.cost if turn in worst else 0):
            worst[turn] = judged[-1]
        progress(step / (len(decisions) + 1))
    if not match.state.seating.ended_early:
        curve[-1] = float(match.state.score(seat).made)
    habits = ranked((one.judgement.habit, one.judgement.blame) for one in judged if one.own)
    skill = 0.0 - sum(points for _, points in habits)
    real_decisions = sum(len(choices(one.judgement.sight)) > 1 for one in judged)
    progress(1.0)
    return Review(
        curve=tuple(curve),
        start=curve[0],
        luck=curve[-1] - curve[0] - skill,
        skill=skill,
        best_share=1 - len(worst) / max(real_decisions, 1),
        mistakes=tuple(sorted(worst.values(), key=lambda d: -d.judgement.cost)[:MISTAKES_SHOWN]),
        decisions=tuple(judged),
        habits=habits,
    )


def _prospect(sight: Sight) -> float:
    search, rows = set_out(sight, [sight.sheet])
    return expectation(rows[0], search.glance(rows)[0])

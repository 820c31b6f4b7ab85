"""Lucky Box, as Home, set-up and the result see it."""

from typing import Final

from game.lucky_box.events import Options
from game.lucky_box.rules import LUCKY_BOX, ROUNDS, LuckyBox
from game.lucky_box.scoring import RANK_FLOORS, solo_rank
from ui.controllers.lucky_box import LuckyBoxController
from ui.i18n import tr
from ui.views.games import GameKind, Option, Standing
from ui.views.lucky_box.table import LuckyBoxTable
from ui.widgets.art import draw_lucky_box
from ui.widgets.lucky_box.score_card import score_parts


def rank_names() -> list[str]:
    return [
        tr("Spark"),
        tr("Firefly"),
        tr("Lantern"),
        tr("Thunderbolt"),
        tr("Shooting Star"),
        tr("Full Moon"),
        tr("Galaxy"),
    ]


def _options(options: Options, players: int) -> list[Option]:
    if players == 1:
        return []
    paces = [(False, tr("Number by number")), (True, tr("Round by round"))]
    meaning = tr("everyone marks, then the next number is turned over")
    if options.round_by_round:
        meaning = tr("each plays all nine numbers, then passes the laptop on")
    return [Option("round_by_round", tr("Pace"), paces, meaning)]


def _progress(state: LuckyBox) -> str:
    return tr("round {round} of {rounds}").format(round=min(ROUNDS, state.round + 1), rounds=ROUNDS)


def _standing(state: LuckyBox, seat: int) -> Standing:
    return Standing(
        score_parts(state.score(seat)), tr("%n moon(s)", None, state.sheets[seat].moons)
    )


def _verdict(state: LuckyBox) -> str:
    best = state.scores[state.winners[0]]
    if len(state.seating.present) == 1:
        rank, names = solo_rank(best), rank_names()
        line = tr("Your rank: {rank}.").format(rank=names[rank])
        if rank < len(RANK_FLOORS):
            higher = tr("{rank} starts at {points}.")
            line += " " + higher.format(rank=names[rank + 1], points=RANK_FLOORS[rank])
        return line
    level = [seat for seat in state.seating.present if state.scores[seat] == best]
    if len(level) > len(state.winners):
        return tr("Level on points, so the most moons decide")
    return tr("%n point(s)", None, best)


KIND: Final = GameKind(
    rules=LUCKY_BOX,
    ground="night",
    picture=draw_lucky_box,
    title=lambda: tr("Lucky Box"),
    blurb=lambda: tr("Mark numbers and chain bonuses. 1–12 players."),
    first_options=Options,
    options=_options,
    table=lambda window, match, clock, worker: LuckyBoxTable(
        window, LuckyBoxController(window, match, clock)
    ),
    progress=_progress,
    standing=_standing,
    verdict=_verdict,
)

"""What each pace of Lucky Box asks of a family, in the real window at 1366×700."""

from collections import Counter
from statistics import mean

from msgspec.structs import asdict

from game.lucky_box.coach.bots import choose
from game.lucky_box.events import Options
from game.lucky_box.host.bot_seat import LuckyBoxBot
from game.lucky_box.host.intents import GoOn, Pass, Pick, Touch
from game.lucky_box.host.paces import Pace, Phase, with_pace
from tests.bench.desk import Desk
from tests.bench.row import Row
from tests.game import table

GAMES, GAMES_AIMED_AT = 5, 100
MOST_PRESSES = 320


def paces():
    with Desk() as desk:
        for pace in Pace:
            for players in (2, 4, 6, 12):
                aimed = pace is Pace.TOGETHER and players in (4, 6)
                count = GAMES_AIMED_AT if aimed else GAMES
                games = desk.probe("paces", pace.value, str(players), str(count))
                presses, hand_overs, in_a_row = (
                    mean(game.get(what, 0) for game in games)
                    for what in ("presses", "hand-overs", "in a row")
                )
                what = f"{pace.replace('-', ' ').capitalize()}, {players} players"
                measured = f"{presses:.0f} presses, {hand_overs:.1f} hand-overs"
                measured += f", {in_a_row:.0f} decisions in a row"
                if aimed and players == 4:
                    few = presses <= MOST_PRESSES
                    yield Row(what, measured, "", f"{MOST_PRESSES} presses", few)
                else:
                    yield Row(what, measured)
                if not aimed:
                    continue
                share = mean("hand-overs" not in game for game in games)
                yield Row(
                    f"{what}: games with no hand-over", f"{share:.0%}", "", "90%", share >= 0.9
                )


def play(family, pace, players, seed):
    """Everyone whose hand is on show decides at the same moment, as the medium computer would."""
    family.app.play(table.lucky_box(players, seed, **asdict(with_pace(Options(), pace))))
    screen, game, counts, had_the_screen = family.screen, family.game, Counter(), None
    moments = set()
    while not game.host.over:
        view = game.shown
        panels = screen.side_by_side.shown if view.active is None else []
        seats = [panel.seat for panel in panels] or [view.mover]
        deciding = [seat for seat in seats if game.view(seat).hand.doing.undecided]
        if view.phase is not Phase.WIPE:
            if had_the_screen and not had_the_screen.issuperset(seats):
                counts["hand-overs"] += 1
            had_the_screen = set(seats)
        if deciding and not view.handing_over:
            moments.add((view.phase, view.round, view.revealed, frozenset(seats)))
            counts["presses"] += sum(_decide(family, seat) for seat in deciding)
        elif view.may_go_on and game.host.wake_at is None:
            counts["presses"] += 1
            family.clock.advance(1)
            game.act(None, GoOn())
        else:
            family.clock.advance(1)
    family.window.go_home()
    family.settle()
    return counts + Counter({"in a row": len(moments)})


def _decide(family, seat):
    """Returns the presses that one pick, mark or pass took."""
    game, presses, intent = family.game, 0, None
    decided = choose(game.view(seat).sight, "medium")
    while not isinstance(intent, Pick | Touch | Pass):
        intent = LuckyBoxBot().step(game.view(seat), decided).intent
        if isinstance(intent, Pass) and game.shown.active is not None:
            family.clock.advance(1)
        game.act(seat, intent)
        presses += 1
    return presses

"""Who may work on their word in a throw of all play, and for how long.

A seat with a screen of its own does so while the sand runs. The others take the laptop in turn
afterwards. All their times are read off one clock, which starts with the sand.
"""

from dataclasses import replace
from typing import Final

from game.core.match import Match
from game.word_dice.events import Event
from game.word_dice.host.all_play.paper import Paper
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.referees import Referees
from game.word_dice.host.sand import Sand
from game.word_dice.rules import WordDice

SETTLE_SECONDS: Final = 10
ENTRY_SECONDS: Final = 20
ENDLESS: Final = Sand(1, 10**9)


class ThrowInPlay:
    def __init__(self, match: Match[WordDice, Event], referees: Referees, stage: Stage) -> None:
        self._match, self.stage, self.clock = match, stage, ENDLESS
        self._referees = referees
        self._papers: dict[int, Paper] = {}
        self.own_screens: frozenset[int] = frozenset()
        # Whose turn it is at the laptop; and whose time ran out there, until the next takes it.
        self.entrant: int | None = None
        self.out_of_time: int | None = None

    def paper(self, seat: int) -> Paper:
        if seat not in self._papers:
            self._papers[seat] = Paper(self._match, self._referees, seat)
        return self._papers[seat]

    @property
    def working(self) -> bool:
        return self.stage in (Stage.THINK, Stage.ENTRY)

    @property
    def unfinished(self) -> tuple[int, ...]:
        awaited = self._match.state.awaited if self.working else ()
        return tuple(seat for seat in awaited if not self.paper(seat).done)

    @property
    def queue(self) -> tuple[int, ...]:
        """Those who wait for the laptop."""
        busy = self.own_screens | {self.entrant}
        return tuple(seat for seat in self.unfinished if seat not in busy)

    @property
    def at_work(self) -> tuple[int, ...]:
        queue = self.queue
        return tuple(seat for seat in self.unfinished if seat not in queue)

    @property
    def handing_over(self) -> bool:
        """Whether the entrant has yet to take the laptop."""
        return self.entrant is not None and self.paper(self.entrant).since is None

    @property
    def running(self) -> dict[int, Sand]:
        """By seat, the clocks that have started and are waited for."""
        started = [seat for seat in self.at_work if seat != self.entrant or not self.handing_over]
        return {seat: sand for seat in started if (sand := self._own_sand(seat))}

    @property
    def against_the_clock(self) -> bool:
        if self.stage is Stage.SETTLE:
            return self.sand_for(None) is not None
        return self.stage is Stage.THINK or bool(self.running)

    def is_open(self, seat: int) -> bool:
        """On a screen of one's own, finishing can be taken back while there is time."""
        if seat not in self.own_screens or seat not in self._match.state.awaited:
            return seat == self.entrant and not self.handing_over
        sand = self._own_sand(seat)
        return self.working and not self.paper(seat).covered and (sand is None or sand.left > 0)

    def sand_for(self, seat: int | None) -> Sand | None:
        """The time that matters to a seat now, or to the room. None where there is no clock."""
        state, options = self._match.state, self._match.state.options
        if self.stage is Stage.SETTLE:
            untimed = state.seating.players[state.seat].helps.no_clock
            return None if untimed else replace(self.clock, runs=1, run_seconds=SETTLE_SECONDS)
        if not self.working:
            return Sand(options.runs, options.run_seconds)
        if seat is not None and (seat in self.own_screens or self.stage is Stage.ENTRY):
            return self._own_sand(seat)
        if self.stage is Stage.THINK:
            return replace(self.clock, runs=options.runs, run_seconds=options.run_seconds)
        if self.entrant is not None:
            return self._own_sand(self.entrant)
        return max(self.running.values(), key=lambda sand: sand.left, default=None)

    def hurry(self) -> None:
        """The sand has been ended early. Nobody loses a word that they were typing."""
        for seat in self.own_screens.intersection(self._match.state.awaited):
            if (own := self._own_sand(seat)) and own.left > self._entry_seconds(seat):
                self.paper(seat).since = self.clock.used

    def seat_screens(self, seats: frozenset[int]) -> None:
        """Whoever moves to one after the sand has ended gets a short clock."""
        for paper in map(self.paper, self.own_screens - seats):
            if not paper.covered:
                paper.done, paper.since = False, None
        for paper in map(self.paper, seats - self.own_screens):
            if paper.since is None or paper.seat != self.entrant:
                paper.since = self.clock.used if self.stage is Stage.ENTRY else None
        self.own_screens = seats

    def pass_the_laptop(self) -> None:
        queue = [seat for seat in self.unfinished if seat not in self.own_screens]
        if self.entrant not in queue:
            self.entrant = next(iter(queue), None)
            if self.entrant is not None:
                self.paper(self.entrant).since = None

    def _entry_seconds(self, seat: int) -> int:
        extra_runs = self.paper(seat).player.helps.extra_runs
        return ENTRY_SECONDS + extra_runs * self._match.state.options.run_seconds

    def _own_sand(self, seat: int) -> Sand | None:
        player, since = self.paper(seat).player, self.paper(seat).since
        clock, options = self.clock, self._match.state.options
        if player.bot or player.helps.no_clock:
            return None
        if since is None and seat in self.own_screens:
            runs = options.runs + player.helps.extra_runs
            return replace(clock, runs=runs, run_seconds=options.run_seconds)
        if since is None or seat not in self.own_screens | {self.entrant}:
            return Sand(1, self._entry_seconds(seat))
        return Sand(1, self._entry_seconds(seat), max(0.0, clock.used - since), since=clock.since)

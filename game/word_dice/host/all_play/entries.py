"""Who may work on their word in a throw of all play, and for how long.

A seat with a screen of its own does so while the sand runs. The others take the laptop in turn
afterwards. All their times are read off one clock, which starts with the sand.
"""

from typing import Any, Final

from msgspec.structs import replace

from game.word_dice.host.all_play.entry import Entry
from game.word_dice.host.sand import Sand
from game.word_dice.rules import WordDice

ENTRY_SECONDS: Final = 20


class Entries:
    def __init__(self) -> None:
        self._entries: dict[int, Entry] = {}
        self.own_screens: frozenset[int] = frozenset()
        # Whose turn it is to take the laptop.
        self.entrant: int | None = None

    def __getitem__(self, seat: int) -> Entry:
        return self._entries.get(seat, Entry())

    def __setitem__(self, seat: int, entry: Entry) -> None:
        self._entries[seat] = entry

    def change(self, seat: int, **fields: Any) -> None:
        self[seat] = replace(self[seat], **fields)

    def unfinished(self, state: WordDice) -> tuple[int, ...]:
        return tuple(seat for seat in state.awaited if not self[seat].done)

    def at_work(self, state: WordDice) -> tuple[int, ...]:
        """Those of the unfinished who aren't waiting for the laptop."""
        busy = self.own_screens | {self.entrant}
        return tuple(seat for seat in self.unfinished(state) if seat in busy)

    def is_open(self, seat: int, state: WordDice, clock: Sand) -> bool:
        """On a screen of one's own, finishing can be taken back while there is time."""
        if seat not in self.own_screens or seat not in state.awaited:
            return seat == self.entrant
        sand = self.sand(seat, state, clock)
        return not self[seat].covered and (sand is None or sand.left > 0)

    def sand(self, seat: int, state: WordDice, clock: Sand) -> Sand | None:
        """None for a seat with no clock."""
        player, options, since = state.seating.players[seat], state.options, self[seat].since
        if player.bot or player.helps.no_clock:
            return None
        if since is None and seat in self.own_screens:
            runs = options.runs + player.helps.extra_runs
            return replace(clock, runs=runs, run_seconds=options.run_seconds)
        short = Sand(1, ENTRY_SECONDS + player.helps.extra_runs * options.run_seconds)
        if since is None or seat not in self.own_screens | {self.entrant}:
            return short
        return replace(short, used=max(0.0, clock.used - since), since=clock.since)

    def running(self, state: WordDice, clock: Sand) -> dict[int, Sand]:
        """By seat, the clocks that have started and are waited for."""
        sands = {seat: self.sand(seat, state, clock) for seat in self.at_work(state)}
        return {
            seat: sand
            for seat, sand in sands.items()
            if sand and (seat != self.entrant or self[seat].since is not None)
        }

    def awaited_sand(self, state: WordDice, clock: Sand) -> Sand | None:
        """After the table's sand: that of whoever has the laptop, or else the last to run out."""
        if self.entrant is not None:
            return self.sand(self.entrant, state, clock)
        return max(self.running(state, clock).values(), key=lambda sand: sand.left, default=None)

    def hurry(self, state: WordDice, clock: Sand) -> None:
        """The sand has been ended early. Nobody loses a word that they were typing."""
        for seat in self.own_screens.intersection(state.awaited):
            own = self.sand(seat, state, clock)
            extra = state.seating.players[seat].helps.extra_runs * state.options.run_seconds
            if own and own.left > ENTRY_SECONDS + extra:
                self.change(seat, since=clock.used)

    def seat_screens(self, seats: frozenset[int], *, late: float | None) -> None:
        """`late` is the time, once the sand has ended: who moves then gets a short clock."""
        for seat in self.own_screens - seats:
            if not self[seat].covered:
                self.change(seat, done=False, since=None)
        for seat in seats - self.own_screens:
            if self[seat].since is None or seat != self.entrant:
                self.change(seat, since=late)
        self.own_screens = seats

    def pass_the_laptop(self, state: WordDice) -> None:
        queue = [seat for seat in self.unfinished(state) if seat not in self.own_screens]
        if self.entrant not in queue:
            self.entrant = next(iter(queue), None)
            if self.entrant is not None:
                self.change(self.entrant, since=None)

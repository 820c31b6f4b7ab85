"""What one player can see: all that a computer player or a hint may go on."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.match import Match
from game.lucky_box.events import Event, Numbers
from game.lucky_box.rules import LuckyBox
from game.lucky_box.sheet import Sheet


class Sight(Struct, frozen=True):
    seat: int
    round: int
    sheet: Sheet
    # The numbers that the player has played this round, and the one to play now, if any.
    past: tuple[int, ...]
    called: int | None
    # Those still at the table. With none, moons pay by the solo table.
    opponents: tuple[Sheet, ...]
    cards_kept: int

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.past if self.called is None else (*self.past, self.called)


def sight_of(match: Match[LuckyBox, Event], seat: int) -> Sight:
    return sight_before(match, seat, len(match.events))


def sight_before(match: Match[LuckyBox, Event], seat: int, index: int) -> Sight:
    state = shown = match.state_before(index)
    if state.options.round_by_round and state.numbers:
        # The marks of those who went first would give the round's numbers away.
        shown = match.state_before(match.last_place(Numbers, before=index))
    sheet = state.sheets[seat]
    to_play = sheet.played < len(state.numbers) and not sheet.waiting
    others = (other for other in state.seating.present if other != seat)
    return Sight(
        seat=seat,
        round=state.round,
        sheet=sheet,
        past=state.numbers[: sheet.played],
        called=state.called(seat) if to_play else None,
        opponents=tuple(replace(shown.sheets[other], offer=()) for other in others),
        cards_kept=sheet.cards_kept,
    )

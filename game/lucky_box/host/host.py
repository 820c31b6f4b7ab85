"""The host of Lucky Box: it turns the numbers over, and keeps the pace."""

from typing import Final

from game.core.players import ComeBack, Level, SeatEvent, SitOut
from game.host.host import SURPRISE
from game.host.intents import HandToBot, Intent, SeatChange, StepOut
from game.host.taking_back import TurnBack, take_back, take_turn_back
from game.lucky_box.cards import SQUARES
from game.lucky_box.dealer import deal
from game.lucky_box.deck import deck_of, players_served
from game.lucky_box.events import Keep, Move, Skip
from game.lucky_box.host import intents
from game.lucky_box.host.last_turn import LastTurn, Moment, last_turn
from game.lucky_box.host.paces import Pace, Phase, next_to_mark, numbers_done
from game.lucky_box.host.table_state import COUNT_FROM, TableState
from game.lucky_box.host.turn import Choices, link_at, mark_for
from game.lucky_box.host.views import Doing
from game.lucky_box.rules import MOST_PLAYERS, NUMBERS_A_ROUND, ROUNDS
from game.lucky_box.sheet import Spot

# How long the table shows a turn with nothing to decide, a card being wiped, and whose turn it is.
NOTHING_FITS: Final = 2.0
NOTHING_LEFT: Final = 1.0
WIPING: Final = 3.6
QUICK_DONE: Final = 0.7
HAND_OVER: Final = 1.0
# Who minds the cards of a player who steps out.
MINDER: Final[Level] = "medium"
ONE_COUNT: Final = 0.8


class LuckyBoxHost(TableState):
    # Intents

    def _play(self, seat: int | None, intent: Intent) -> None:
        if self._handing_over:
            return
        if isinstance(intent, intents.TakeBack):
            self._take_the_turn_back()
        elif isinstance(intent, intents.GoOn):
            ours = self.active in (seat, None) or (seat is None and not self._is_bot(self.active))
            if ours and self._may_go_on() and self._may_step(seat):
                self._end_step()
        elif seat is not None and seat in self._acting():
            self._move_pieces(seat, intent)
            if self._effects:
                self._count = COUNT_FROM

    def _move_pieces(self, seat: int, intent: Intent) -> None:
        hand, choices = self._hand(seat), self._choices[seat]
        match intent:
            case intents.Pick(card) if any(card == each.id for each in hand.sheet.offer):
                others = tuple(picked for picked in choices.picked if picked != card)
                again = card in choices.picked
                choices.picked = others if again else (*others, card)[-hand.sheet.cards_kept :]
                self._emit()
            case intents.ChooseBonus(bonus) if hand.bonus and bonus in hand.sheet.waiting:
                choices.bonus = bonus
                self._emit()
            case intents.ReachForLightning() if hand.may_reach:
                choices.reaching = not choices.reaching
                self._emit()
            case intents.Touch(spot) if self._phase is Phase.TURN and spot.square in SQUARES:
                self._touch(seat, spot)
            case intents.Erase() if moves := self._moves_of(seat):
                self._erase(seat, max(moves))
            case intents.Pass() if hand.doing is Doing.LIGHTNING_OR_PASS:
                if self.active is None:
                    self.match.play(Skip(seat))
                    self._emit()
                elif self._may_step(seat):
                    self._end_step()

    def _touch(self, seat: int, spot: Spot) -> None:
        for index, move in self._moves_of(seat).items():
            if not isinstance(move, Skip) and spot == (move.card, move.square):
                self._erase(seat, index)
                return
        mark = mark_for(self._hand(seat), seat, self._revealed[-1], spot)
        self.match.play(mark)
        self._choices.pop(seat, None)
        self._emit(intents.Marked(seat, link_at(self.match, len(self.match.events) - 1, mark)))

    def _erase(self, seat: int, index: int) -> None:
        take_back(self.match, index)
        self._choices.pop(seat, None)
        self._emit(intents.Erased(seat))

    def _take_the_turn_back(self) -> None:
        if (seat := self._turn_to_take_back()) is None:
            return
        drafting = self._phase is Phase.DRAFT
        self._last_turn, self._wiped = None, set()
        for index, event in reversed(list(enumerate(self.match.events))):
            if isinstance(event, Keep | Move) and event.player == seat:
                # Marks stay, for their owner to erase.
                if isinstance(event, Keep | Skip):
                    take_back(self.match, index)
                self._choices[seat] = Choices(event.cards if isinstance(event, Keep) else ())
                break
        # The cover again, or the next player would see the numbers.
        turn = Phase.COVER if self.pace is Pace.ROUND_BY_ROUND else Phase.TURN
        self._show(Phase.DRAFT if drafting else turn, seat)

    # From step to step

    def _end_step(self) -> None:
        phase, acting = self._phase, self._acting()
        if phase is Phase.COVER:
            self._lift_the_cover()
            return
        for seat in acting:
            sheet = self._sheet(seat)
            if phase is Phase.DRAFT and sheet.offer:
                self.match.play(Keep(seat, self._choices.pop(seat).picked))
            elif phase is Phase.TURN and sheet.played < len(self._revealed):
                self.match.play(Skip(seat))
        if phase is not Phase.WIPE and not self._is_bot(self.active):
            self._last_turn = self.active
        if self._out_of_turns():
            self._finish()
        elif phase is Phase.TURN and (following := self._next_at_this_number()) is not None:
            self._show(Phase.TURN, following)
        else:
            self._begin()

    def _next_at_this_number(self) -> int | None:
        """Even one who has marked it, before a turn was taken back, has yet to press Done."""
        if self.pace is not Pace.NUMBER_BY_NUMBER:
            return None
        later = (seat for seat in self.state.seating.present if seat > self._seat)
        number = len(self._revealed)
        due = (s for s in later if numbers_done(self._sheet(s)) <= number - self._is_bot(s))
        return next(due, None)

    def _begin(self) -> None:
        state = self.state
        if state.round > self._round:
            unwiped = [seat for seat in state.seating.present if seat not in self._wiped]
            if filled := [seat for seat in unwiped if state.sheets[seat].rounds[-1].cards]:
                self._wiped.update(unwiped if self.pace is Pace.TOGETHER else filled[:1])
                self._show(Phase.WIPE, filled[0])
                return
            self._round, self._wiped, self._last_turn = state.round, set(), None
        self._deal()
        state = self.state
        if state.finished:
            self._phase = Phase.OVER
            self._finish()
        elif not state.numbers:
            self._revealed = ()
            self._show(Phase.DRAFT, next(s for s in state.seating.present if state.sheets[s].offer))
        else:
            seat = next_to_mark(state, self.pace)
            goes_on = (self._phase, self._seat) == (Phase.TURN, seat)
            if self._secret_numbers() and not goes_on:
                self._show(Phase.COVER, seat)
            else:
                self._turn_over(seat, state.numbers[: numbers_done(state.sheets[seat]) + 1])

    def _deal(self) -> None:
        while chance := deal(self.state, deck_of(self.match.options), self.match.seed):
            self._play_chance(chance)

    def _lift_the_cover(self) -> None:
        done = numbers_done(self._sheet(self._seat))
        self._turn_over(self._seat, self._state_at_the_deal(after=True).numbers[: done + 1])

    def _turn_over(self, seat: int, revealed: tuple[int, ...]) -> None:
        self._revealed = revealed
        # A computer behind the cover shows nobody a number.
        if not (self._secret_numbers() and self._is_bot(seat)):
            self._last_turn = None
        self._show(Phase.TURN, seat)

    def _show(self, phase: Phase, seat: int) -> None:
        self._phase, self._seat, self._count = phase, seat, COUNT_FROM
        if (
            self.pace is Pace.NUMBER_BY_NUMBER
            and phase is not Phase.WIPE
            and not self._is_bot(seat)
        ):
            self._handing_over = self._holder not in (seat, None)
            self._hold_off(HAND_OVER * self._handing_over)
            self._holder = seat
        self._emit()

    def _wait(self) -> float | None:
        if self._handing_over:
            return self._deaf_until - self._now
        if self._is_bot(self.active) or self._phase is Phase.COVER or not self._may_go_on():
            return None
        if self._phase is Phase.WIPE:
            return WIPING
        if self._counting():
            return ONE_COUNT
        doing = {self._hand(seat).doing for seat in self._acting() if not self._is_bot(seat)}
        if doing <= {Doing.NOTHING_FITS, Doing.ALL_FULL}:
            return NOTHING_LEFT if doing == {Doing.ALL_FULL} else NOTHING_FITS
        return QUICK_DONE if self._is_quick() and doing == {Doing.MARKED} else None

    def _time_up(self) -> None:
        if self._handing_over:
            self._handing_over = False
            self._emit()
        elif self._counting() and self._count > 1:
            self._count -= 1
            self._emit()
        else:
            self._hold_off(SURPRISE)
            self._end_step()

    # Comings and goings

    def _after_leaving(self, seat: int) -> None:
        if seat == self.active:
            self._handing_over = False
            self._begin()

    def _change_seat(self, seat: int, intent: SeatChange) -> None:
        # No number can be skipped, so a computer minds the cards.
        minded = isinstance(intent, StepOut) and not self._is_bot(seat)
        super()._change_seat(seat, HandToBot(MINDER) if minded else intent)

    def _record_for_seat(self, event: SeatEvent | SitOut) -> None:
        super()._record_for_seat(event)
        hidden = self._secret_numbers() and self._phase is Phase.TURN
        if isinstance(event, ComeBack) and event.player == self._seat and hidden:
            self._show(Phase.COVER, self._seat)

    def _takes_latecomers(self) -> bool:
        return self._phase is Phase.DRAFT

    def _too_late_to_join(self) -> bool:
        return self._round >= ROUNDS - 1 and self._phase is not Phase.DRAFT

    def _most_players(self) -> int:
        return players_served(deck_of(self.match.options), self.state.table_size, MOST_PLAYERS)

    def _seat_latecomers(self) -> None:
        super()._seat_latecomers()
        self._deal()

    def _turn_before(self) -> LastTurn | None:
        phase, seat, number = self._phase, self._seat, len(self._revealed)
        if phase is Phase.COVER:
            number = min(numbers_done(self._sheet(seat)) + 1, NUMBERS_A_ROUND)
        elif phase in (Phase.WIPE, Phase.OVER):
            seat, number = len(self.state.sheets), NUMBERS_A_ROUND + 1
        hidden = self._secret_numbers() and self._is_bot(seat if phase is Phase.TURN else None)
        on_show = phase in (Phase.DRAFT, Phase.TURN) and not hidden
        return last_turn(self.match, self.pace, Moment(self._round, number, seat), on_show=on_show)

    def _turn_back(self) -> TurnBack | None:
        last = self._turn_before()
        return last.turn if last else None

    def _play_turn_again(self) -> None:
        last = self._turn_before()
        assert last
        gone = [self.match.events[at] for at in sorted(last.moves, reverse=True)]
        take_turn_back(self.match, last.moves, last.turn)
        round_, number, seat = last.moment
        self._round, self._wiped, self._last_turn = round_, set(), None
        self._choices.clear()
        if number:
            self._revealed = self._state_at_the_deal(after=True).numbers[:number]
        else:
            self._revealed = ()
            self._choices |= {e.player: Choices(e.cards) for e in gone if isinstance(e, Keep)}
        # The laptop changes hands during the pause.
        self._holder, self._handing_over = seat, False
        self._show(Phase.COVER if number and self._secret_numbers() else last.moment.phase, seat)

"""What the hosts of printed turns and of all play share."""

from typing import Any, TypeVar

from game.core.match import Match
from game.host.host import Host
from game.host.scripts import Script
from game.host.taking_back import TurnBack, take_turn_back
from game.word_dice import cup
from game.word_dice.events import Event
from game.word_dice.host.last_turn import last_turn
from game.word_dice.host.referees import FamilyWords, Referees
from game.word_dice.host.views import DiceView
from game.word_dice.rules import WordDice

V = TypeVar("V", bound=DiceView)


class DiceHost(Host[WordDice, Event, V]):
    def __init__(
        self,
        match: Match[WordDice, Event],
        script: Script,
        stored: bytes,
        family_words: FamilyWords,
    ) -> None:
        self.referees = Referees(family_words, no_rude_words=match.options.no_rude_words)
        super().__init__(match, script, stored)

    def _shared_facts(self, seat: int | None) -> dict[str, Any]:
        state = self.state
        return super()._shared_facts(seat) | {
            "options": state.options,
            "scores": state.scores,
            "turns": tuple(state.turns),
            "target_reached": state.target_reached,
            "next_seat": state.seat,
            "throws": state.throws,
            "rerolls": state.rerolls,
            "unspent": state.unspent,
        }

    @property
    def _unscored(self) -> bool:
        """Whether time for the throw in play is over."""
        raise NotImplementedError

    def _turn_back(self) -> TurnBack | None:
        last = last_turn(self.match, unscored=self._unscored)
        return last.turn if last else None

    def _play_turn_again(self) -> None:
        last = last_turn(self.match, unscored=self._unscored)
        assert last
        take_turn_back(self.match, last.moves, last.turn)
        self._begin()

    def _throw_dice(self) -> None:
        self._play_chance(cup.roll(self.state, self.state.dice, self.match.seed))

    def _throw_again(self, die: int) -> None:
        self._play_chance(cup.reroll(self.state, self.state.dice, self.match.seed, die))

"""Word Dice's hints: the length, the first letter, the word."""

from collections.abc import Callable
from functools import partial

from game.word_dice.coach.hints import hint_word
from game.word_dice.solver import Find
from ui.controllers.hints import Hints
from ui.controllers.word_dice.game import WordDiceController
from ui.controllers.word_dice.moment import Phase


class WordDiceHints(Hints[WordDiceController, Find | None]):
    steps = 3

    def position(self) -> object:
        state = self.game.state
        return (state.throws, state.rerolls) if self.game.phase is Phase.PLAY else None

    def thinking(self) -> Callable[[], Find | None]:
        assert self.game.state.throw
        return partial(hint_word, self.game.state.throw)

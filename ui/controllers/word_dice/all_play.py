"""A table of all play, and the words that its throw held."""

from collections.abc import Callable, Hashable
from functools import partial

from game.word_dice.hindsight import Hindsight, look_back
from game.word_dice.host.all_play.bot_seat import AllPlayBot
from game.word_dice.host.all_play.host import AllPlayHost
from game.word_dice.host.all_play.views import AllPlayView
from ui.controllers.word_dice.dice_table import DiceController


class AllPlayController(DiceController[AllPlayView]):
    host_kind = AllPlayHost
    bot = AllPlayBot()

    def hindsight_jobs(self) -> dict[Hashable, Callable[[], Hindsight]]:
        """One for each language. They start with the reveal, so as to be ready at its end."""
        throws = {answer.turn.throw for answer in self.view(None).answers}
        known = (throw for throw in throws if not throw.other)
        return {throw: partial(look_back, throw, self._referees.of(throw), ()) for throw in known}

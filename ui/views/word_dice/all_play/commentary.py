"""What all play adds to the sounds of the table."""

from game.host.effects import Effect
from game.word_dice.host.all_play import intents
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.effects import Checked, WordScored
from ui.sound import Sound
from ui.views.word_dice.commentary import Commentary
from ui.wording.all_play import cheer


class AllPlayCommentary(Commentary):
    def _is_laying(self) -> bool:
        view: AllPlayView = self._game.shown
        return view.rack_open

    def _follow(self, effect: Effect) -> None:
        view: AllPlayView = self._game.shown
        match effect:
            # A sound for a refusal would tell the whole room.
            case Checked(seat) if seat == view.seat and seat != view.entrant:
                super()._follow(effect)
            case Checked(seat) if seat == view.seat:
                self._say_status()
            case intents.Answered():
                self._play(Sound.FLIP)
            case intents.Revealed() if cheer(view.answers[-1]):
                self._play(Sound.FANFARE)
            case intents.Revealed() if view.answers[-1].turn.word:
                # Each better word sounds a step higher.
                self._play(Sound.CHAIN, len(view.answers) - 1)
            case intents.Revealed():
                self._play(Sound.FLIP)
            case WordScored() | Checked():
                # Each word has had its sound, and another seat's check is its own affair.
                pass
            case _:
                super()._follow(effect)

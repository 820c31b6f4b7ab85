"""A computer's seat at Lucky Box."""

from typing import Final

from game.host.bots import BotStep
from game.lucky_box.events import BonusMark, Keep, Move, Skip
from game.lucky_box.host import intents
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import View
from game.lucky_box.sheet import Spot

# With no panel, or behind the cover, there is nothing for people to follow.
_UNSEEN: Final = 0.02


class LuckyBoxBot:
    def decide(self, view: View) -> Keep | Move:
        # NumPy loads here, off the window's thread.
        from game.lucky_box.coach.bots import choose

        assert view.sight and view.player.bot
        return choose(view.sight, view.player.bot)

    def step(self, view: View, decided: Keep | Move | None) -> BotStep:
        step = _step(view, decided)
        unseen = view.active is None or view.private or view.phase is Phase.COVER
        return step._replace(seconds=_UNSEEN) if unseen else step


def _step(view: View, decided: Keep | Move | None) -> BotStep:
    hand = view.hand
    if decided is None:
        return BotStep(0.9, intents.GoOn())
    if isinstance(decided, Skip):
        return BotStep(0.9, intents.Pass())
    if isinstance(decided, Keep):
        wrong = [card for card in hand.picked if card not in decided.cards]
        due = wrong or [card for card in decided.cards if card not in hand.picked]
        return BotStep(0.5, intents.Pick(due[0])) if due else BotStep(0.9, intents.GoOn())
    spot = Spot(decided.card, decided.square)
    if isinstance(decided, BonusMark) and decided.bonus is not hand.bonus:
        return BotStep(0.3, intents.ChooseBonus(decided.bonus))
    if spot not in hand.prices:
        return BotStep(0.3, intents.ReachForLightning())
    return BotStep(0.8, intents.Touch(spot))

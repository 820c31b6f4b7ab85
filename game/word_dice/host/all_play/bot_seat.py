"""A computer's part in all play."""

from game.host.bots import BotStep
from game.word_dice.coach.bots import choose
from game.word_dice.dice import DICE
from game.word_dice.events import Word
from game.word_dice.host import intents
from game.word_dice.host.all_play.intents import KeepDice
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.bot_seat import Decision
from game.word_dice.host.sand import SETTLING


class AllPlayBot:
    def decide(self, view: AllPlayView) -> Decision:
        assert view.player.bot
        unspent = view.unspent if view.may_reroll else frozenset()
        return choose(view.throw, unspent, view.dice, view.player.bot)

    def step(self, view: AllPlayView, decided: Decision | None) -> BotStep:
        """It is asked to vote or to go on only at a table with no people left."""
        if view.stage is Stage.CUP:
            return BotStep(1.0, intents.ThrowDice())
        if view.stage is Stage.SCORED:
            return BotStep(5.0, intents.PassCup(), skippable=False)
        if view.claim:
            return BotStep(1.0, intents.Vote(view.claim.word, counts=False))
        if view.stage is Stage.SETTLE:
            move = intents.RerollDie(decided) if isinstance(decided, int) else KeepDice()
            return BotStep(SETTLING + 0.5, move)
        word = decided.word if isinstance(decided, Word) else ""
        if view.attempt.word == word:
            return BotStep(0.1, intents.EndTurn())
        wait = SETTLING + 2 if view.stage is Stage.THINK else 0.1
        return BotStep(wait, intents.ReplaceLetters(0, DICE, word))

"""A computer's turn at Word Dice."""

from game.host.bots import BotStep
from game.word_dice.coach.bots import choose
from game.word_dice.events import NoWord, Word
from game.word_dice.host import intents
from game.word_dice.host.sand import SETTLING
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.views import WordDiceView

Decision = int | Word | NoWord


class WordDiceBot:
    def decide(self, view: WordDiceView) -> Decision:
        assert view.player.bot
        return choose(view.throw, view.unspent, view.dice, view.player.bot)

    def step(self, view: WordDiceView, decided: Decision | None) -> BotStep:
        if view.phase is Phase.HAND_OVER:
            return BotStep(1.0, intents.ThrowDice())
        if view.phase is Phase.SCORED:
            return BotStep(5.0, intents.PassCup(), skippable=False)
        if view.claim:
            return BotStep(1.0, intents.Vote(view.claim.word, counts=False))
        if isinstance(decided, int):
            return BotStep(SETTLING + 0.5, intents.RerollDie(decided))
        word, laid = decided.word if isinstance(decided, Word) else "", view.attempt.word
        if laid == word:
            return BotStep(1.0 if word else SETTLING, intents.EndTurn())
        if not word.startswith(laid) or view.attempt.rack.caret < len(laid):
            return BotStep(0.3, intents.ClearRack())
        return BotStep(0.3 if laid else SETTLING + 0.5, intents.TypeLetters(word[len(laid)]))

"""One word at a time on the dice, with its score and meaning: the reveal, votes and strikes."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from game.word_dice.host.all_play.reveal import Answer
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.intents import Challenge, Vote
from game.word_dice.laying import Laying
from game.word_dice.rules import Turn
from ui.controllers.word_dice.all_play import AllPlayController
from ui.i18n import tr
from ui.theme import px
from ui.widgets.controls.button import Button
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import skip_animations
from ui.widgets.table.confetti import Confetti
from ui.widgets.table.score_breakdown import ScoreBreakdown
from ui.widgets.word_dice.meaning_card import MeaningCard
from ui.widgets.word_dice.strike_question import StrikeQuestion
from ui.widgets.word_dice.turn_end import Ballot
from ui.wording import all_play as wording
from ui.wording import votes
from ui.wording.glossary import shown_word
from ui.wording.sentences import sentences
from ui.wording.word_dice import score_lines


class WordOnShow(QObject):
    changed = Signal()

    def __init__(self, table: QWidget, game: AllPlayController) -> None:
        super().__init__(table)
        self._game = game
        self.breakdown = ScoreBreakdown(table)
        self.meaning = MeaningCard(table, large=True)
        self.ballot = Ballot(table)
        self.strike_question = StrikeQuestion(table)
        self.strike = Button(table, self._challenge, icon="cross")
        self.keep = Button(table, self._keep)
        self.confetti = Confetti(table)
        # What lies on the dice, and the answer that it is, unless nobody found it.
        self.turn: Turn | None = None
        self.answer: Answer | None = None
        self._picked: Turn | None = None

        self.ballot.accepted.connect(lambda: self._decide(counts=True))
        self.ballot.refused.connect(lambda: self._decide(counts=False))
        self.strike_question.struck.connect(lambda: self._decide(counts=False))
        self.strike_question.spared.connect(lambda: self._decide(counts=True))

    def pick(self, turn: Turn) -> None:
        self._picked = turn
        self.changed.emit()

    def fill(self, view: AllPlayView) -> None:
        before = self.turn
        self._choose(view)
        turn, answer = self.turn, self.answer
        if turn != before:
            # It was for the last word.
            skip_animations(self.confetti)
        word = turn.word if turn and not turn.rude else None
        self.breakdown.setVisible(turn is not None)
        self.ballot.setVisible(view.stage is Stage.VOTE)
        self.strike_question.setVisible(view.striking)
        self.meaning.setVisible(bool(word) and not view.claim)
        settled = answer is not None and view.stage is Stage.SCORED and not view.striking
        self.strike.setVisible(settled and view.may_strike and bool(turn and turn.word))
        self.keep.setVisible(settled and not view.replay and bool(turn and turn.can_be_kept))
        if turn is None:
            return
        self.breakdown.show_lines(score_lines(turn.score, len(self._laid(turn).places)))
        self.breakdown.golden = bool(answer and wording.cheer(answer))
        if turn != before:
            self.breakdown.write()
        self.strike.say(votes.strike_label())
        if word:
            self.meaning.show_definition(wording.definition(view, turn, answer))
            kept = turn.can_be_kept and self._game.keeps(turn)
            self.keep.say(tr("Keep “{word}” for good").format(word=word))
            self.keep.choose(kept)
            self.keep.icon_name = "tick" if kept else "plus"
        if view.claim and view.striking:
            self.strike_question.ask(votes.strike_question(view, view.claim))
        elif claim := view.claim:
            words = [(shown_word(turn) or "", turn.score.total)]
            self.ballot.show_words(words, votes.question(view, claim), votes.refuse_label(claim))

    def laying(self, view: AllPlayView) -> Laying | None:
        """The table has to see a rude word to strike it. Nobody has to see it again."""
        if self.turn is None:
            return None
        return Laying(()) if view.replay and self.turn.rude else self._laid(self.turn)

    def headline(self, view: AllPlayView) -> str:
        turn, answer = self.turn, self.answer
        if view.striking:
            return votes.strike_headline()
        if turn is None or view.stage is not Stage.SCORED:
            return wording.headline(view)
        if answer is None:
            return wording.nobody_found(turn)
        if self._picked is None and answer.praised and self._game.is_unbeaten(answer):
            return wording.unbeaten(view, answer)
        return wording.about(view, answer)

    def spoken(self, view: AllPlayView) -> str:
        parts = {
            self.meaning: self.meaning,
            self.ballot: self.ballot.question,
            self.strike_question: self.strike_question.question,
        }
        texts = [label.text() for part, label in parts.items() if not part.isHidden()]
        return sentences(self.headline(view), *texts, votes.news(view))

    def arrange(self, area: Area) -> None:
        area = area.centred(px(1060), px(300))
        wide = max(px(300), area.w * 0.3)
        if all(each.isHidden() for each in (self.meaning, self.ballot, self.strike_question)):
            area.centred(w=wide).put(self.breakdown)
            return
        area.left(wide, px(12)).put(self.breakdown)
        area.put(self.meaning, self.ballot, self.strike_question)

    def _choose(self, view: AllPlayView) -> None:
        """After the score it is the best word that nobody found, until a card is picked."""
        played = [answer.turn for answer in view.answers]
        missed = self._game.missed
        if view.stage is not Stage.SCORED or self._picked not in (*played, *missed):
            self._picked = None
        offered = [view.claim.turn if view.claim else None, self._picked, *missed, *played[-1:]]
        self.turn = next(filter(None, offered), None)
        self.answer = next((each for each in view.answers if each.turn == self.turn), None)

    @staticmethod
    def _laid(turn: Turn) -> Laying:
        return turn.throw.lay(turn.word or "")

    def _decide(self, *, counts: bool) -> None:
        if self.turn and self.turn.word:
            self._game.act(None, Vote(self.turn.word, counts))

    def _challenge(self) -> None:
        if self.turn and self.turn.word:
            self._picked = self.turn
            self._game.act(None, Challenge(self.turn.seat, self.turn.word))

    def _keep(self) -> None:
        if self.turn:
            self._game.keep(self.turn)

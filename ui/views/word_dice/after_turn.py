"""The table once the sand has stopped: the vote, the score, the word's meaning, and a strike."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from game.word_dice.host.intents import CarryOn, Challenge, Vote
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.views import WordDiceView
from ui.controllers.word_dice.game import WordDiceController
from ui.i18n import tr
from ui.widgets.controls.button import Button
from ui.widgets.controls.screen_reader import announce
from ui.widgets.table.confetti import Confetti
from ui.widgets.word_dice.board import Board, BoardFacts
from ui.widgets.word_dice.meaning_card import MeaningCard
from ui.widgets.word_dice.strike_question import StrikeQuestion
from ui.widgets.word_dice.turn_end import Ballot, Scored
from ui.wording import votes
from ui.wording import word_dice as wording
from ui.wording.meanings import definition_on


class AfterTurn(QObject):
    changed = Signal()

    def __init__(self, table: QWidget, board: Board, game: WordDiceController) -> None:
        super().__init__(table)
        self._board, self._game = board, game
        self.ballot = Ballot(board)
        self.scored = Scored(board)
        self.strike_question = StrikeQuestion(board)
        self.meaning = MeaningCard(table)
        self.strike = Button(table, self._challenge, icon="cross")
        self.keep = Button(table, game.keep_voted_word)
        self.confetti = Confetti(table)
        # One of the best words, laid in the rack in place of the one that was played.
        self._example: str | None = None
        self._on_show: object = None

        self.ballot.accepted.connect(lambda word: game.act(None, Vote(word, True)))
        self.ballot.refused.connect(lambda: self._vote(counts=False))
        self.scored.word_picked.connect(self._lay_example)
        self.strike_question.struck.connect(lambda: self._vote(counts=False))
        self.strike_question.spared.connect(lambda: self._vote(counts=True))

    def fill(self, view: WordDiceView) -> bool:
        """Returns whether a score has only now come on show."""
        scored = view.phase is Phase.SCORED
        on_show = (len(view.turns), view.turns[-1].word) if scored else None
        if fresh := on_show != self._on_show:
            self._on_show, self._example = on_show, None
        self.ballot.setVisible(view.phase is Phase.VOTE and not view.hands_off)
        self.scored.setVisible(scored and not view.striking)
        self.strike_question.setVisible(view.striking)
        self.strike.setVisible(view.may_strike and not view.striking)
        self.keep.setVisible(view.voted_word is not None and not view.striking)
        explained = ""
        if view.phase is Phase.VOTE:
            self._fill_vote(view)
        elif scored:
            explained = self._fill_scored(view)
        self.meaning.setVisible(bool(explained))
        if explained:
            readers = wording.readers(view)
            self.meaning.show_definition(definition_on(view.throw, explained, readers))
        return fresh and scored

    def present(self, view: WordDiceView) -> None:
        # A computer that was hurried scores while its dice are still in the air.
        self._board.settle()
        self.scored.breakdown.write()
        if wording.cheer(view):
            self.confetti.throw()

    def back_out(self) -> None:
        self._game.act(None, CarryOn())

    def _fill_vote(self, view: WordDiceView) -> None:
        words = [(claim.word, claim.turn.score.total) for claim in view.claims]
        self._board.show_board(BoardFacts(view.throw.faces, view.throw.lay(words[0][0])))
        self.ballot.show_words(words, wording.question(view), votes.refuse_label(view.claims[0]))

    def _fill_scored(self, view: WordDiceView) -> str:
        """Returns the word to explain, if any."""
        game, turn = self._game, view.turns[-1]
        played = turn.word or ""
        # The table has to see a rude word to strike it. Nobody has to see it again.
        laid = self._example or ("" if view.replay and turn.rude else played)
        self._board.show_board(BoardFacts(view.throw.faces, view.throw.lay(laid)))
        self.scored.show_score(turn.score, len(view.throw.lay(played).places))
        self.scored.breakdown.golden = bool(wording.cheer(view))
        self.scored.show_hindsight(game.hindsight, laid)
        self.strike.say(votes.strike_label())
        if view.claim:
            self.strike_question.ask(votes.strike_question(view, view.claim))
        if word := view.voted_word:
            self.keep.say(tr("Keep “{word}” for good").format(word=word))
            self.keep.choose(game.keeps_voted_word)
            self.keep.icon_name = "tick" if game.keeps_voted_word else "plus"
        return "" if turn.rude and laid == played else laid

    def _lay_example(self, word: str) -> None:
        self._example = None if word == self._example else word
        self._game.linger()
        self.changed.emit()
        if self.meaning.isVisible():
            announce(self.meaning, self.meaning.text())

    def _challenge(self) -> None:
        turn, self._example = self._game.shown.turns[-1], None
        self._game.linger()
        self._game.act(None, Challenge(turn.seat, turn.word or ""))

    def _vote(self, *, counts: bool) -> None:
        if claim := self._game.shown.claim:
            self._game.act(None, Vote(claim.word, counts))

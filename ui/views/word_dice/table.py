"""The screen on which Word Dice is played."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect
from game.host.intents import SkipAhead
from game.word_dice.host.effects import Rerolled, Thrown
from game.word_dice.host.intents import (
    CarryOn,
    CheckWord,
    ClearRack,
    EndTurn,
    PassCup,
    ReplaceLetters,
    ThrowDice,
)
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.views import WordDiceView
from ui.controllers.word_dice.game import WordDiceController
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.table.lesson import LessonOverlay
from ui.views.table.table import Table
from ui.views.word_dice.after_turn import AfterTurn
from ui.views.word_dice.commentary import Commentary
from ui.views.word_dice.dice_input import DiceInput
from ui.widgets.controls.base import ENTER, Label
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button, line_up
from ui.widgets.drawing.art import draw_full_cup
from ui.widgets.drawing.text import Style, height_of, line_height, width_of
from ui.widgets.table.hand_over import HandOver
from ui.widgets.word_dice.board import Board, BoardFacts
from ui.widgets.word_dice.side import PointsTable, TimeFacts, TimePanel
from ui.widgets.word_dice.word_list import WordList
from ui.wording import judging, spoken, votes
from ui.wording import word_dice as wording
from ui.wording.glossary import shown_word, words_played
from ui.wording.keys import key_name
from ui.wording.seats import waiting_seats
from ui.wording.sentences import sentences


class WordDiceTable(Table):
    def __init__(self, window: QWidget, game: WordDiceController) -> None:
        super().__init__(window, "felt", game)
        self.game = game
        self.hand_over = HandOver(self, draw_full_cup, self.go_on)
        self.headline.text_style = Style(32, Weight.BLACK, align="centre")
        self.board = Board(self)
        self.status = Label(self, Style(18))
        self.votes = Label(self, Style(18, tone="gold_text", align="centre"))
        self.best = Label(self, Style(18, align="right"))
        self.shuffle = Button(self, self.board.shuffle)
        self.clear = Button(self, self.escape)
        self.end = Button(self, lambda: self._act(EndTurn()))
        self.after = after = AfterTurn(self, self.board, game)
        self.ballot, self.scored, self.keep = after.ballot, after.scored, after.keep
        self.go.raise_()
        self.time = TimePanel(self)
        self.points = PointsTable(self)
        self.under_seats = self.words = WordList(self)
        after.confetti.raise_()
        self.dice_input = DiceInput(self, self.board, game)
        self._act = self.dice_input.act

        game.happened.connect(self._animate)
        game.time_passed.connect(self._show_time)
        self.dice_input.picker_toggled.connect(self.refresh)
        after.changed.connect(self.refresh)
        self.seats.picked.connect(self._explain_words)
        self.words.clicked.connect(lambda: self._explain_words(0))
        Commentary(self, game, self.status)

    @property
    def view(self) -> WordDiceView:
        return self.game.shown

    def language(self) -> str | None:
        """A vote asks the room, and not the player whose word it is."""
        return None if self.view.claim else super().language()

    def shows_hint(self) -> bool:
        return super().shows_hint() and self.view.has_hints

    def fill_table(self) -> None:
        view = self.view
        self.name(self.occasion() or tr("Word Dice"), wording.subtitle(view))
        self.seats.show_seats(wording.seats(view) + waiting_seats(view, wording.seat_words()))
        alone = len(view.seating.players) == 1 and not self.lesson
        self.words.setVisible(alone)
        if alone:
            self.words.show_words(view.turns)
        self._show_time()
        newly_scored = self.after.fill(view)
        # The meaning takes the place of the sand, which has stopped.
        self.time.setVisible(not view.replay and self.after.meaning.isHidden())
        self.points.show_points(
            len(view.attempt.rack.tiles) if view.phase is Phase.PLAY else 0,
            ogonek=view.throw.has_ogonek,
            penalty=view.penalty,
        )
        shown: dict[Phase, tuple[QWidget, ...]] = {
            Phase.HAND_OVER: (self.hand_over,),
            Phase.PLAY: (self.status, self.best, self.shuffle, self.clear),
            Phase.VOTE: (self.status,),
            Phase.SCORED: (self.status,),
        }
        for widget in {widget for widgets in shown.values() for widget in widgets}:
            watching = self._watching and view.phase is not Phase.SCORED
            widget.setVisible(
                widget in shown[view.phase] and (widget is self.hand_over or not watching)
            )
        self.end.setVisible(view.phase is Phase.PLAY and not self._watching)
        if view.attempt.asking_to_end:
            self.shuffle.hide()
            self.clear.hide()
        self.headline.setVisible(view.phase is not Phase.HAND_OVER)
        # Neither answer to a vote is the one that Enter gives.
        self.go.setVisible(view.phase in (Phase.PLAY, Phase.SCORED) and not view.striking)
        self._fill_headline(view)
        self.votes.say(votes.news(view))
        self.votes.setVisible(bool(self.votes.text()))
        self.go.setEnabled(not self._rack_is_idle or view.bot_turn)
        match view.phase:
            case Phase.HAND_OVER:
                self._fill_hand_over(view)
            case Phase.PLAY:
                self._fill_play(view)
            case Phase.VOTE:
                self._fill_vote(view)
            case Phase.SCORED:
                self._fill_scored(view)
        # Last, so that a new throw's dice are in their places before they show.
        self.board.setVisible(view.phase is not Phase.HAND_OVER)
        if newly_scored:
            self.after.present(view)
        if view.bot_turn and view.phase is not Phase.SCORED:
            for button in (self.go, self.hand_over.button):
                button.say(tr("Skip ahead"), "Enter")

    @property
    def _watching(self) -> bool:
        return self.view.hands_off

    @property
    def _rack_is_idle(self) -> bool:
        view = self.view
        return view.phase is Phase.PLAY and not (view.attempt.word or view.attempt.in_question)

    def fill_lesson(self, lesson: LessonOverlay) -> None:
        self.end.setEnabled(lesson.target() is self.end)
        if lesson.target() is self.clear:
            self.status.text_style = Style(18, tone="warning")
            self.status.say(tr("That is not the lesson's word. Press Clear."))

    def spoken(self) -> str:
        view, headline = self.view, self.headline.text()
        if view.phase is Phase.HAND_OVER:
            return self.hand_over.headline.text()
        if view.striking:
            return sentences(headline, self.after.strike_question.question.text(), votes.news(view))
        if view.phase is Phase.VOTE:
            return sentences(headline, *(each.word for each in view.claims), votes.news(view))
        if view.phase is Phase.SCORED:
            return sentences(headline, shown_word(view.turns[-1]) or "", votes.result(view))
        return sentences(headline, self.status.text() * view.attempt.in_question)

    def state_of_play(self) -> str:
        view = self.view
        lines = [spoken.dice(view)] * (view.phase is not Phase.HAND_OVER)
        if view.phase is Phase.PLAY and not self._watching:
            lines += [spoken.rack(view), self.best.text(), spoken.time_left(view)]
        return sentences(*lines, spoken.scores(view, view.scores))

    def step(self) -> object:
        attempt = self.view.attempt
        return self.view.phase, attempt.choosing_die, attempt.asking_to_end, self.view.claim

    def next_piece(self) -> QWidget | None:
        if self.view.attempt.choosing_die:
            return self.board.dice[0]
        if self.view.phase is Phase.VOTE:
            return self.ballot.question
        return self if self.view.phase is Phase.PLAY and not self._watching else self.gold()

    def arrange(self) -> None:
        area = self.body()
        side = area.right(max(px(236), 180), px(22))
        meaning = self.after.meaning
        spare = side.h - (0 if meaning.isHidden() else meaning.height_for(side.w))
        self.points.setVisible(spare > self.points.wanted_height + px(12))
        if not self.points.isHidden():
            side.bottom(self.points.wanted_height, px(12)).put(self.points)
        side.put(self.time, meaning)
        area.put(self.hand_over, self.after.confetti)
        area.top(line_height(32), px(6)).put(self.headline)
        buttons = area.bottom(target(50), px(2))
        if not self.votes.isHidden():
            # The buttons' row is empty during a vote.
            (buttons if self.view.claim else area.bottom(line_height(18))).put(self.votes)
        lines = area.bottom(line_height(18, 2))
        area.put(self.board)
        self.board.tray.put(self.ballot, self.scored, self.after.strike_question)
        if self.best.text() and not self.best.isHidden():
            wide = width_of(self.best.text(), 18) + px(6)
            wide = min(wide, lines.w * 0.48)
            # A meaning or a reason may need the whole width, until the next letter is laid.
            rest = lines.w - wide - px(12)
            if height_of(self.status.words, self.status.text_style, rest, least=True) > lines.h:
                self.best.hide()
            else:
                lines.right(wide, px(12)).put(self.best)
        lines.put(self.status)
        if self.view.phase is not Phase.PLAY or self._watching:
            if not self.after.strike.isHidden():
                # At the far end from where a turn is ended or a word is checked.
                buttons.left(self.after.strike.wanted_width, px(12)).put(self.after.strike)
            line_up(buttons, [self.keep, self.go], px(280))
            return
        if self.view.attempt.asking_to_end:
            # Far from End turn, where a second click would fall.
            buttons.left(max(px(130), self.end.wanted_width), px(12)).put(self.end)
            buttons.right(buttons.w * 0.75).put(self.go)
            return
        row = [
            button
            for button in (self.shuffle, self.clear, self.end, self.go)
            if not button.isHidden()
        ]
        widths = [max(px(130), button.wanted_width) for button in row]
        spacer = max(0, buttons.w - sum(widths) - px(12) * len(row))
        places = buttons.shares([*widths[:2], spacer, *widths[2:]], px(12))
        for button, place in zip(row, places[:2] + places[3:], strict=True):
            place.put(button)

    def escape(self) -> None:
        view = self.view
        if view.striking:
            self.after.back_out()
        elif self.dice_input.picker.isVisible() or view.attempt.in_question:
            self._act(CarryOn())
        elif view.phase is Phase.PLAY and view.attempt.word and not self._watching:
            self._act(ClearRack())
        else:
            super().escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self.view.phase is not Phase.PLAY or self._watching:
            super().keyPressEvent(event)
        elif self.dice_input.keys.key(event):
            return
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.board.shuffle()
        elif event.key() in ENTER and control and not event.isAutoRepeat():
            self._act(EndTurn())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.dice_input.picker.isVisible() or self.view.attempt.choosing_die:
            self._act(CarryOn())

    def _fill_headline(self, view: WordDiceView) -> None:
        hints, hint = self.game.hints, ""
        if step := hints.step(view.seat):
            hint = wording.hint(view, hints.answer(view.seat), step)
            if view.attempt.matches(hints.answer(view.seat)):
                self.hint.setEnabled(False)
        tone = "gold_text" if wording.cheer(view) and not view.striking else "paper"
        self.headline.text_style = Style(32, Weight.BLACK, tone, "centre")
        striking = view.striking
        self.headline.say(votes.strike_headline() if striking else wording.headline(view, hint))

    def _fill_hand_over(self, view: WordDiceView) -> None:
        headline = tr("{name}, your turn").format(name=view.thrower.name)
        text = wording.hand_over_text(view)
        self.hand_over.show_player(
            view.tokens[view.active], view.thrower.name, headline, text, tr("Throw the dice")
        )

    def _fill_play(self, view: WordDiceView) -> None:
        attempt = view.attempt
        self.board.show_board(
            BoardFacts(
                view.throw.faces,
                attempt.laying,
                attempt.rack.caret,
                attempt.others,
                view.unspent if view.may_reroll else frozenset(),
                attempt.choosing_die,
                view.hands_off,
            )
        )
        status, warning = wording.status(view, self.game.hints.given_away(view.seat))
        self.status.text_style = Style(18, tone="warning" if warning else "paper")
        self.status.say(status)
        self.best.say(wording.best_so_far(view))
        explain(self.best, wording.best_explained(view))
        self.shuffle.say(tr("Shuffle"), tr("Space", "the key"))
        self.clear.say(tr("Clear"), "Esc")
        self.clear.setEnabled(bool(attempt.word) and not attempt.in_question)
        self.end.say(tr("End turn"), key_name("Ctrl+Enter") * attempt.has_word)
        if attempt.asking_to_end:
            self.end.say(tr("Yes, end it"))
            self.go.say(tr("Keep looking"), "Enter")
        elif attempt.choosing_die:
            self.go.say(tr("Don't re-roll"), "Esc")
        elif attempt.spelling:
            self.go.say(judging.take_spelling(attempt.spelling), "Enter")
        else:
            self.go.say(tr("Check word"), "Enter")

    def _fill_vote(self, view: WordDiceView) -> None:
        claim = next(each for each in view.attempt.doubtful if each.word == view.claims[0].word)
        self.status.text_style = Style(18, align="centre")
        self.status.say(judging.refusal(claim) if claim.reason else "")

    def _fill_scored(self, view: WordDiceView) -> None:
        self.status.text_style = Style(18, align="centre")
        self.status.say("" if view.striking else wording.afterword(view, self.game.hindsight))
        if view.finished or view.turns_left == 1:
            self.go.say(tr("See the result"), "Enter")
        elif view.solo:
            self.go.say(tr("Throw the dice"), "Enter")
        else:
            following = view.seating.players[view.next_seat].name
            self.go.say(tr("Next: {name}").format(name=following), "Enter")

    def _animate(self, effect: Effect) -> None:
        if isinstance(effect, Thrown):
            self.board.throw(self.view.dice)
        elif isinstance(effect, Rerolled):
            self.board.reroll(self.view.dice, effect.die)

    def _explain_words(self, seat: int) -> None:
        view = self.view
        theirs = [turn for turn in reversed(view.turns) if turn.seat == seat]
        if words := words_played(theirs, view.seating):
            self.meanings_wanted.emit(words)

    def go_on(self) -> None:
        view = self.view
        if view.phase is Phase.SCORED:
            self.game.act(None, PassCup())
        elif view.bot_turn:
            self.game.act(None, SkipAhead())
        elif view.phase is Phase.HAND_OVER:
            self._act(ThrowDice())
        elif view.attempt.in_question:
            self._act(CarryOn())
        else:
            if spelling := view.attempt.spelling:
                self._act(ReplaceLetters(0, len(view.attempt.rack.tiles), spelling.word))
            self._act(CheckWord())

    def _show_time(self) -> None:
        view, sand = self.view, self.view.sand
        turned = view.timed and view.phase is not Phase.HAND_OVER
        run = sand.run if turned else 0
        self.time.show_time(
            TimeFacts(
                run=run,
                fallen=sand.fallen if turned else 1,
                flowing=sand.flowing,
                left=sand.left if view.timed else None,
                caption=wording.sand_caption(view, run),
                note=wording.reroll_note(view),
            )
        )

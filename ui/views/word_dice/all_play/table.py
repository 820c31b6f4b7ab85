"""The screen on which everyone plays the same throw."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect
from game.host.intents import SkipAhead
from game.word_dice.host.all_play.intents import EndSand, KeepDice, Revealed, ShowNext, TakeLaptop
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.effects import Rerolled, Thrown, TimeUp
from game.word_dice.host.intents import CarryOn, EndTurn, PassCup, RerollDie, ThrowDice, TypeLetters
from ui.controllers.word_dice.all_play import AllPlayController
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.table.table import Table
from ui.views.word_dice.all_play.commentary import AllPlayCommentary
from ui.views.word_dice.all_play.entering import Entering
from ui.views.word_dice.all_play.showing import WordOnShow
from ui.widgets.controls.base import ENTER, Label
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.button import Button, line_up
from ui.widgets.controls.plain_keys import is_command
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import draw_full_cup
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.hand_over import HandOver
from ui.widgets.word_dice.all_play.big_dice import BigDice, DiceFacts
from ui.widgets.word_dice.all_play.word_cards import WordCards
from ui.widgets.word_dice.side import PointsTable, TimeFacts, TimePanel
from ui.wording import all_play as wording
from ui.wording import spoken, votes, word_dice
from ui.wording.glossary import words_played
from ui.wording.keys import key_name
from ui.wording.seats import waiting_seats
from ui.wording.sentences import sentences
from ui.wording.word_cards import cards

_TIMED = (Stage.SETTLE, Stage.THINK, Stage.ENTRY)


class AllPlayTable(Table):
    def __init__(self, window: QWidget, game: AllPlayController) -> None:
        super().__init__(window, "felt", game)
        self.game = game
        self.board = BigDice(self)
        self.board.lower()
        self.hand_over = HandOver(self, draw_full_cup, self.go_on)
        self.entering = Entering(self, self.board, game)
        self.showing = WordOnShow(self, game)
        self.cards = WordCards(self)
        self.votes = Label(self, Style(18, tone="gold_text", align="centre"))
        self.time = TimePanel(self)
        self.points = PointsTable(self)
        # It ends something, so it is never the gold one.
        self.end = Button(self, self._end)
        for widget in (self.go, self.showing.confetti):
            widget.raise_()

        game.happened.connect(self._animate)
        game.time_passed.connect(self._show_time)
        self.entering.picker_toggled.connect(self.refresh)
        self.showing.changed.connect(self.refresh)
        self.cards.picked.connect(self._pick)
        self.seats.picked.connect(self._explain_words)
        AllPlayCommentary(self, game, self.entering.slip.status)

    @property
    def view(self) -> AllPlayView:
        return self.game.shown

    def shows_hint(self) -> bool:
        return super().shows_hint() and self.view.rack_open and self.view.has_hints

    def fill_table(self) -> None:
        view, showing = self.view, self.showing
        self.name(self.occasion() or tr("Word Dice"), word_dice.subtitle(view))
        self.entering.fill(view)
        showing.fill(view)
        lit = showing.answer.seat if showing.answer else view.active
        seats = enumerate(word_dice.seats(view) + waiting_seats(view, word_dice.seat_words()))
        self.seats.show_seats([replace(facts, active=seat == lit) for seat, facts in seats])
        waiting, timed = view.stage is Stage.CUP, view.stage in _TIMED and not view.replay
        # The dice take the scoreboard's room while they are studied.
        self.seats.setVisible(not timed)
        self.hand_over.setVisible(waiting)
        self.headline.setVisible(not waiting)
        self.time.setVisible(timed)
        self.points.setVisible(timed)
        self.cards.setVisible(self._has_cards)
        if waiting:
            self._fill_hand_over(view)
        else:
            live = view.unspent if view.stage is Stage.SETTLE else frozenset()
            facts = DiceFacts(view.throw.faces, showing.laying(view), live, self._may_reroll)
            self.board.show_dice(facts)
            self.cards.show_cards(cards(view, self.game.missed, showing.turn))
        self.board.setVisible(not waiting)
        cheered = showing.breakdown.golden and showing.turn and not view.striking
        self.headline.text_style = Style(
            34, Weight.BLACK, "gold_text" if cheered else "paper", "centre"
        )
        self.headline.say(showing.headline(view))
        ogonek = any(self.game.view(seat).throw.has_ogonek for seat in view.seating.playing)
        self.points.show_points(0, ogonek=ogonek, penalty=view.penalty)
        self._show_time()
        self._fill_buttons(view)
        self.votes.say(votes.news(view))
        self.votes.setVisible(bool(self.votes.text()))

    def spoken(self) -> str:
        return self.showing.spoken(self.view)

    def state_of_play(self) -> str:
        view = self.view
        return sentences(
            spoken.dice(view) * (view.stage is not Stage.CUP),
            spoken.rack(view) * view.rack_open,
            spoken.time_left(view) * (not self.time.isHidden()),
            spoken.scores(view, view.scores),
        )

    def step(self) -> object:
        view = self.view
        return view.stage, view.active, view.handing_over, view.claim, view.attempt.asking_to_end

    def next_piece(self) -> QWidget | None:
        if self._may_reroll:
            return self.board.dice[0]
        if self.view.stage is Stage.VOTE:
            return self.showing.ballot.question
        return self if self.view.stage in _TIMED and not self.view.handing_over else self.gold()

    def arrange(self) -> None:
        area, view = self.body(), self.view
        Area.of(self).put(self.board)
        area.put(self.hand_over, self.showing.confetti)
        if not self.time.isHidden():
            side = area.right(max(px(236), 180), px(22))
            side.bottom(self.points.wanted_height, px(12)).put(self.points)
            side.put(self.time)
        area.top(line_height(34), px(4)).put(self.headline)
        if not view.replay:
            buttons = area.bottom(target(50), px(10))
            if not self.votes.isHidden():
                # The buttons' row is empty during a vote.
                (buttons if view.claim else area.bottom(line_height(18), px(4))).put(self.votes)
            self._arrange_buttons(buttons)
        if not self.cards.isHidden():
            area.bottom(self.cards.height_at(area.w), px(8)).put(self.cards)
        if view.rack_open:
            slip = self.entering.slip
            area.bottom(slip.wanted_height, px(8)).centred(w=max(px(860), 760)).put(slip)
        if self.showing.turn:
            area.top(px(12))
            self.board.place(area.top(min(px(170), area.h * 0.39), px(8)))
            self.showing.arrange(area)
        elif view.stage is not Stage.CUP:
            self.board.place(area)
        self.entering.picker.arrange()

    def go_on(self) -> None:
        view = self.view
        if view.bot_turn:
            self.game.act(None, SkipAhead())
        elif view.stage is Stage.CUP:
            self.game.act(view.cup, ThrowDice())
        elif view.handing_over:
            self.game.act(view.entrant, TakeLaptop())
        elif view.rack_open and (action := self.entering.gold(view)[1]):
            action()
        else:
            self.game.act(None, ShowNext() if view.stage is Stage.REVEAL else PassCup())

    def escape(self) -> None:
        if self.view.striking:
            self.game.act(None, CarryOn())
        elif not self.entering.back_out():
            super().escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        face, faces = event.text().upper(), self.view.throw.faces
        if self.entering.keys.key(event):
            return
        if event.isAutoRepeat():
            super().keyPressEvent(event)
        elif event.key() in ENTER and control:
            if self.end.isVisible():
                self._end()
        elif self._may_reroll and face in faces and not is_command(event):
            self.entering.act(RerollDie(faces.index(face)))
        elif self.view.handing_over and face.isalpha() and not is_command(event):
            # They reach no rack, but tell the host that somebody is still typing.
            self.entering.act(TypeLetters(face))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.entering.picker.isVisible():
            self.entering.back_out()

    @property
    def _may_reroll(self) -> bool:
        return self.view.stage is Stage.SETTLE and not self.view.bot_turn

    @property
    def _has_cards(self) -> bool:
        view = self.view
        if view.stage is Stage.THINK:
            return bool(view.on_phones or view.rack_open) and not view.replay
        return view.stage not in (Stage.CUP, Stage.SETTLE)

    def _fill_hand_over(self, view: AllPlayView) -> None:
        text = tr("Everyone makes a word from the same dice. The sand waits until you throw.")
        token, name = view.tokens[view.cup], view.thrower.name
        button = tr("Skip ahead") if view.bot_turn else tr("Throw the dice")
        self.hand_over.show_player(token, name, wording.headline(view), text, button)

    def _fill_buttons(self, view: AllPlayView) -> None:
        gold, usable, end = "", True, ""
        if view.rack_open:
            gold, action = self.entering.gold(view)
            usable, end = action is not None, wording.end_label(view)
        elif view.handing_over:
            gold = tr("I have the laptop")
        elif view.stage is Stage.SETTLE:
            gold, end = (tr("Skip ahead"), "") if view.bot_turn else ("", tr("Keep these dice"))
        elif view.stage is Stage.THINK:
            end = tr("Everyone has a word")
        elif view.stage in (Stage.REVEAL, Stage.SCORED) and not view.striking:
            gold = wording.next_label(view)
        self.go.say(gold, "Enter")
        self.go.setVisible(bool(gold))
        self.go.setEnabled(usable)
        self.end.say(end, key_name("Ctrl+Enter"))
        self.end.setVisible(bool(end) and not view.replay)

    def _arrange_buttons(self, row: Area) -> None:
        """What loses something is never where the last press fell: in the middle, or on itself."""
        view, strike, whole = self.view, self.showing.strike, row.inset(0)
        if not self.end.isHidden():
            far_side = view.attempt.asking_to_end or (
                view.stage is Stage.THINK and not view.rack_open
            )
            edge = row.right if far_side else row.left
            edge(min(self.end.wanted_width, row.w * 0.42), px(12)).put(self.end)
        elif not strike.isHidden():
            row.left(strike.wanted_width, px(12)).put(strike)
        middle = whole.inset(whole.w - row.w, 0)
        roomy = self.showing.keep.isHidden() and middle.w >= self.go.wanted_width
        line_up(middle if roomy else row, [self.showing.keep, self.go], px(280))

    def _end(self) -> None:
        if self.view.rack_open:
            self.entering.act(EndTurn())
        elif self.view.stage is Stage.SETTLE:
            self.entering.act(KeepDice())
        else:
            self.game.act(None, EndSand())

    def _pick(self, index: int) -> None:
        if turn := self.cards.cards[index].facts.turn:
            self.showing.pick(turn)

    def _explain_words(self, seat: int) -> None:
        theirs = [turn for turn in reversed(self.view.turns) if turn.seat == seat]
        if words := words_played(theirs, self.view.seating):
            self.meanings_wanted.emit(words)

    def _animate(self, effect: Effect) -> None:
        view = self.view
        if isinstance(effect, Thrown):
            self.board.throw(view.dice)
        elif isinstance(effect, Rerolled):
            self.board.reroll(view.dice, effect.die)
        elif isinstance(effect, Revealed) and wording.cheer(view.answers[-1]):
            self.showing.confetti.throw()
        elif isinstance(effect, TimeUp) and view.out_of_time is not None and view.entrant is None:
            remark(self.headline, tr("Time is up"))

    def _show_time(self) -> None:
        view, sand = self.view, self.view.sand
        self.time.show_time(
            TimeFacts(
                run=sand.run if view.timed else 0,
                fallen=sand.fallen if view.timed else 1,
                flowing=sand.flowing,
                left=sand.left if view.timed else None,
                caption=wording.sand_caption(view),
                note="",
            )
        )

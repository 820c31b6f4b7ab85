"""The screen on which Lucky Box is played: one hand at a time, or several side by side."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from game.host.host import BOUNCE
from game.host.intents import Intent, Pause, Resume, SkipAhead
from game.lucky_box.host.intents import GoOn, TakeBack
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import View
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.i18n import tr
from ui.sound import Sound
from ui.theme import Weight, look, px, target, text_px
from ui.views.lucky_box.for_the_room import ForTheRoom
from ui.views.lucky_box.one_hand import OneHand
from ui.views.lucky_box.seat_pieces import SeatPieces
from ui.views.lucky_box.side_by_side import SideBySide
from ui.views.table.lesson import LessonOverlay
from ui.views.table.table import Table
from ui.widgets.controls.base import Label
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import draw_face_down_numbers
from ui.widgets.drawing.text import Style, line_height, width_of
from ui.widgets.lucky_box.cards import OfferedCard
from ui.widgets.lucky_box.moon_table import MoonTable
from ui.widgets.lucky_box.numbers import NumberRow
from ui.widgets.table.hand_over import HandOver
from ui.wording import lucky_box as wording
from ui.wording import spoken
from ui.wording.keys import key_name
from ui.wording.seats import waiting_seats
from ui.wording.sentences import sentences


class LuckyBoxTable(Table):
    has_room_for_remarks = True

    def __init__(self, window: QWidget, game: LuckyBoxController) -> None:
        super().__init__(window, "night", game)
        self.game = game
        self.under_seats = self.moon_table = MoonTable(self)
        self.cover = HandOver(self, draw_face_down_numbers, self.go_on)
        self.numbers = NumberRow(self)
        self.aside = Label(self, Style(17, tone="soft_paper"))
        self.take_back = Button(self, lambda: game.act(None, TakeBack()))
        self.go.raise_()
        self.one_hand = OneHand(self, game)
        self.one_hand.lower()
        self.side_by_side = SideBySide(self, game)
        self.large = ForTheRoom(self)
        self.large.lower()
        # A hand that somebody has asked to see, and the step at which they did.
        self._looking_at: tuple[int, object] | None = None
        # Who moved last, and when.
        self._mover, self._moved_at = 0, -BOUNCE

        self.one_hand.wanted.connect(self._act)
        self.side_by_side.wanted.connect(self._act)
        self.side_by_side.enlarge_wanted.connect(self._look_at)
        self.side_by_side.rotated.connect(self.refresh)
        self.seats.picked.connect(self._look_at)
        self.large.standings.picked.connect(self._look_at)
        self.numbers.flipped.connect(lambda: self.speaker.play(Sound.FLIP))
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._say_whose_hand)

    # Which hands are on show

    @property
    def _asked_for(self) -> int | None:
        view = self.game.view(None)
        seat, step = self._looking_at or (None, None)
        return seat if step == _step_of(view) and seat in view.seating.present else None

    def _usual_seat(self) -> int | None:
        """None for hands side by side."""
        view = self.game.view(None)
        if view.active is not None or len(view.people) > 1 or self._for_the_room:
            return view.active
        return (view.people or view.seating.present)[0]

    @property
    def _for_the_room(self) -> bool:
        """Whether all hands are on phones, and the laptop only calls the numbers."""
        view = self.game.view(None)
        return view.active is None and bool(view.on_phones) and not view.people

    def _single_seat(self) -> int | None:
        return self._usual_seat() if self._asked_for is None else self._asked_for

    @property
    def _covered(self) -> bool:
        view = self.game.view(None)
        return view.phase is Phase.COVER or (view.private and view.bot_turn)

    @property
    def _hands_away(self) -> bool:
        return self._covered or (self._for_the_room and self._asked_for is None)

    @property
    def pieces(self) -> SeatPieces:
        """The hand that the keyboard is at."""
        if self._single_seat() is not None or self._for_the_room:
            return self.one_hand
        panels = self.side_by_side.shown
        focused = [each for each in panels if each.isAncestorOf(self.window().focusWidget())]
        return focused[0] if focused else self._next_pieces()

    def _next_pieces(self) -> SeatPieces:
        if self._single_seat() is not None or self._for_the_room:
            return self.one_hand
        panels = sorted(self.side_by_side.shown, key=lambda each: each.seat < self._mover)
        return next((each for each in panels if each.next_piece()), panels[0])

    def _look_at(self, seat: int) -> None:
        view = self.game.view(None)
        if self._covered or view.phase is Phase.WIPE or seat not in view.seating.present:
            return
        back = seat in (self._usual_seat(), self._asked_for)
        self._looking_at = None if back else (seat, _step_of(view))
        if view.active is None:
            self.refresh()
        else:
            self.game.act(None, Resume() if back else Pause())

    def left(self) -> None:
        self._looking_at = None
        super().left()

    # Filling

    def language(self) -> str | None:
        view, seat = self.game.view(None), self._single_seat()
        if view.active is not None:
            return super().language()
        readers = [seat] if seat is not None and not view.is_bot(seat) else view.people
        wishes = {view.seating.players[each].window_language for each in readers}
        return wishes.pop() if len(wishes) == 1 else None

    def fill_table(self) -> None:
        game, view, seat = self.game, self.game.shown, self._single_seat()
        if view.phase is Phase.OVER:
            return
        if view.active is None and seat is not None and not view.is_bot(seat):
            view = game.view(seat)
        covered, shared = self._covered, seat is None
        subtitle = wording.subtitle(view, short=shared)
        self.name(self.occasion() or tr("Lucky Box"), subtitle)
        self.cover.setVisible(covered)
        self.one_hand.setVisible(not covered and not shared)
        large = shared and self._for_the_room
        self.side_by_side.setVisible(shared and not large)
        self.large.setVisible(large)
        if large:
            self.large.show_table(view)
        for widget in (self.back, self.seats, self.mute):
            widget.setVisible(not shared)
        for label in (self.headline, self.aside):
            label.setVisible(not covered)
        self.numbers.setVisible(bool(view.revealed))
        self.numbers.show_numbers(view.revealed)
        self.moon_table.setVisible(len(view.hands) == 1 and not self.lesson)
        self.moon_table.show_moons(view.hands[0].sheet.moons)
        if seat is None:
            headline, aside = wording.table_prompt(view)
        else:
            waiting = waiting_seats(view, wording.seat_words())
            self.seats.show_seats(wording.seats(view, seat) + waiting)
            headline, aside = self._fill_cover(view) if covered else self._fill_hand(view, seat)
        self.headline.say(headline)
        self.aside.say(aside)
        self._fill_buttons(view, shared=shared)

    def _fill_hand(self, view: View, seat: int) -> tuple[str, str]:
        self.one_hand.show_seat(view, seat)
        if view.seat != seat:
            return wording.looking_at(view, seat)
        step = self.game.hints.step(seat)
        if step:
            return wording.hint(self.game.hints.answer(seat), step)
        return wording.own_prompt(view) if view.on_phones else wording.prompt(view)

    def _fill_cover(self, view: View) -> tuple[str, str]:
        assert view.active is not None
        self.cover.show_player(view.tokens[view.active], view.player.name, *wording.cover(view))
        return self.cover.headline.text(), ""

    def _fill_buttons(self, view: View, *, shared: bool) -> None:
        away = self._asked_for is not None
        ready = away or view.may_go_on or view.bot_turn
        self.go.setEnabled(ready)
        self.go.setVisible(not self._covered and (ready or shared or view.phase is Phase.DRAFT))
        if away:
            self.go.say(tr("Back to the turn") if view.active is not None else tr("All hands"))
        # Or a screen reader would say its next name as it goes.
        elif not self.go.isHidden():
            self.go.say(wording.next_step(view), "Enter" * (not shared))
        erasing = not self._covered and view.seat is not None and view.hand.may_erase
        offered = view.last_turn is not None and not away and (view.bot_turn or not erasing)
        self.take_back.setVisible(offered)
        if view.last_turn is not None and offered:
            name = view.seating.players[view.last_turn].name
            self.take_back.say(tr("Take back"), key_name("Ctrl+Z"))
            explain(self.take_back, tr("Give the last turn back to {name}").format(name=name))
            self.one_hand.erase.hide()
        # The headline needs the room more.
        narrow = shared and self.width() < text_px(14) * 85
        self.pause.icon_name = "pause" * narrow
        self.pause.say(tr("Pause") * (not narrow), spoken=tr("Pause"))

    def fill_lesson(self, lesson: LessonOverlay) -> None:
        self.aside.say("")
        self.one_hand.erase.setEnabled(lesson.target() is self.one_hand.erase)

    def spoken(self) -> str:
        revealed = self.game.shown.revealed
        # The place of the number tells two turns with the same words apart.
        place = tr("Number {place} of 9").format(place=len(revealed)) if revealed else ""
        words = [self.headline.text(), self.aside.text(), place]
        if self._single_seat() is None and self._mover in self.game.shown.people:
            mover = self.game.view(self._mover)
            # A chain goes on with no change in what the table as a whole says.
            if mover.hand.chain:
                words = [spoken.task(mover), self.aside.text()]
        return sentences(*words)

    def state_of_play(self) -> str:
        if self._covered or self.game.view(None).phase is Phase.OVER:
            return ""
        if self._hands_away:
            return spoken.numbers_and_scores(self.game.view(None))
        view, seat = self.pieces.view, self.pieces.seat
        task = spoken.task(view) if self._single_seat() is None and self.pieces.own else ""
        return sentences(task, spoken.holdings(view, seat), spoken.numbers_and_scores(view))

    def _say_whose_hand(self, before: QWidget | None, now: QWidget | None) -> None:
        """A square names its card, but not its owner."""
        for panel in self.side_by_side.panels.values():
            inside = now and now is not panel.nameplate and panel.isAncestorOf(now)
            if inside and panel.own and not (before and panel.isAncestorOf(before)):
                announce(self, spoken.task(panel.view))

    def refresh(self) -> None:
        super().refresh()
        for pieces in (self.one_hand, *self.side_by_side.panels.values()):
            pieces.pointer.follow()

    # Placing

    def arrange(self) -> None:
        if self.game.view(None).phase is Phase.OVER:
            return
        shared = self._single_seat() is None
        self.headline.text_style = Style(27 if shared else 32, Weight.BLACK)
        self.aside.text_style = Style(15 if shared else 17, tone="soft_paper")
        if shared:
            self._arrange_side_by_side()
            return
        area = self.body()
        area.put(self.cover)
        Area.of(self).put(self.one_hand)
        words, buttons = (self.headline, self.aside), [self.take_back, self.go]
        self.one_hand.place(area.inset(0), self.numbers, words, buttons)
        if self.replay:
            self.one_hand.chain.hide()
            self.replay.remark.setGeometry(self.one_hand.chain.geometry() | self.go.geometry())
        if self._covered:
            area.inset(px(20)).bottom(target(50)).left(px(190)).put(self.take_back)

    def _arrange_side_by_side(self) -> None:
        area = Area.of(self).inset(px(12), 0)
        area.bottom(px(10))
        header = area.top(max(px(92), line_height(20) + line_height(15, 2)))
        for button in (self.pause, self.rules, self.go):
            width = max(button.wanted_width - px(8), px(160) if button is self.go else target())
            header.right(width, px(6)).centred(h=target(48)).put(button)
        names = header.left(text_px(16) * 8.4, px(8)).centred(h=line_height(23) + line_height(16))
        names.top(line_height(23)).put(self.title)
        names.put(self.subtitle)
        if self._for_the_room:
            area.put(self.large)
            self.headline.text_style = Style(44, Weight.BLACK, align="centre")
            self.aside.text_style = Style(26, tone="gold_text", align="centre")
            self.large.place(area.inset(0), self.numbers, self.headline, self.aside)
            return
        if not self.numbers.isHidden():
            header.left(min(px(390), header.w * 0.52), px(14)).put(self.numbers)
        lines = 1 + (width_of(self.aside.text(), 14, Weight.PLAIN) > header.w)
        words = header.centred(h=line_height(27) + line_height(15, lines) - px(4))
        words.bottom(line_height(15, lines)).put(self.aside)
        words.put(self.headline)
        area.put(self.side_by_side)
        self.side_by_side.show_hands()

    # Input

    def step(self) -> object:
        view = self.game.view(None)
        panels = self.side_by_side.shown if view.active is None else []
        seats = [each.seat for each in panels if each.seat in view.people]
        hands = [
            self.game.view(seat).hand
            for seat in seats or (self._single_seat(),)
            if seat is not None
        ]
        # A lesson leads from card to card; a player's own draft keeps its place until it is full.
        moves = [(h.doing, len(h.chain), h.bonus, self.lesson and h.picked) for h in hands]
        return _step_of(view), view.lesson_step, view.may_go_on, seats, moves, self._asked_for

    def next_piece(self) -> QWidget | None:
        return (not self._hands_away and self._next_pieces().next_piece()) or self.gold()

    def hint_seat(self) -> int | None:
        return None if self._covered or self.game.shown.paused else self._single_seat()

    def shows_hint(self) -> bool:
        """Side by side, each hand has a button of its own."""
        return self._single_seat() is not None and super().shows_hint()

    def ask_for_hint(self) -> None:
        if not self._hands_away:
            shared = self._single_seat() is None
            self.game.hints.ask(self.pieces.seat if shared else self.hint_seat())

    def go_on(self) -> None:
        if self._asked_for is not None:
            self._look_at(self._asked_for)
        elif self.game.shown.bot_turn:
            self.game.act(None, SkipAhead())
        elif not self._bounced(None):
            self.game.act(None, GoOn())

    def escape(self) -> None:
        if self._asked_for is None:
            super().escape()
        else:
            self._look_at(self._asked_for)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = "" if event.isAutoRepeat() or self._hands_away else event.text().lower()
        undo = event.matches(QKeySequence.StandardKey.Undo) or event.key() == Qt.Key.Key_Backspace
        if undo and not event.isAutoRepeat():
            last = (
                self.side_by_side.panels.get(self._mover) if self._single_seat() is None else None
            )
            erasers = [each.erase for each in (last, self.pieces) if each]
            _press_first([self.take_back, *erasers])
        elif key == "h":
            self.ask_for_hint()
        elif key in ("l", "p"):
            _press_first([self.pieces.reach if key == "l" else self.pieces.pass_])
        elif key in ("e", "n") and self._single_seat() is None:
            (self._look_at if key == "e" else self._go_to_hand_after)(self.pieces.seat)
        elif key and key in "123456789":
            piece = self.pieces.piece_for(int(key))
            if isinstance(piece, OfferedCard):
                was_picked = piece.isChecked()
                _press_first([piece])
                # A reader says for itself what happens under the focus.
                if piece.isChecked() != was_picked and not piece.hasFocus():
                    announce(self, spoken.pick(piece.card, picked=not was_picked))
            else:
                self.focus_on(piece)
        else:
            super().keyPressEvent(event)

    def _go_to_hand_after(self, seat: int) -> None:
        panel = min(self.side_by_side.shown, key=lambda each: (each.seat <= seat, each.seat))
        self.focus_on(panel.next_piece() or panel.nameplate)

    def _act(self, seat: int, intent: Intent) -> None:
        if not self._bounced(seat):
            self._mover, self._moved_at = seat, self.game.services.clock.now()
            self.game.act(seat, intent)

    def _bounced(self, seat: int | None) -> bool:
        """After a mark the focus goes on to the next hand, under the same Enter key."""
        soon = self.game.services.clock.now() < self._moved_at + BOUNCE
        return soon and look.keyboard and seat != self._mover and self._single_seat() is None


def _step_of(view: View) -> object:
    return view.phase, view.round, view.revealed, view.active


def _press_first(buttons: list[QAbstractButton]) -> None:
    if button := next((each for each in buttons if each.isVisible()), None):
        button.click()

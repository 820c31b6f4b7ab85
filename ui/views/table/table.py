"""What the tables of all games share."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect, HostFault, Refused
from game.host.intents import Pause, Resume
from ui.controllers.table import TableController
from ui.i18n import tr
from ui.theme import Weight, px
from ui.views.screen import TitledScreen
from ui.views.table.lesson import LessonOverlay
from ui.views.table.replay import ReplayBar
from ui.widgets.controls.action import Words
from ui.widgets.controls.base import Label
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.seats import Seats
from ui.wording.keys import HINT, RULES, STATE_OF_PLAY, handiest_name, is_press_of
from ui.wording.sentences import sentences


class Table(TitledScreen):
    pause_wanted = Signal()
    rules_wanted = Signal()
    share_wanted = Signal()
    # Set by a table that finds a place for a replay's remark among its own pieces.
    has_room_for_remarks = False

    def __init__(self, window: QWidget, ground: str, controller: TableController[Any]) -> None:
        super().__init__(window, ground)
        self.controller = controller
        controller.setParent(self)
        self.speaker = controller.services.speaker
        self.lesson: LessonOverlay | None = None
        # Shown in place of the game's name: "Daily deal", say.
        self.occasion: Words = str
        # For a solo game, which leaves room there.
        self.under_seats: QWidget | None = None
        self.replay = ReplayBar(self, controller) if controller.shown.replay else None
        self.hint = Button(self, self.ask_for_hint)
        self.mute = Button(self, lambda: controller.services.settings.toggle("sound"))
        self.rules = Button(self, self.rules_wanted.emit)
        self.pause = Button(self, self.pause_wanted.emit)
        self.corner += [self.hint, self.mute, self.rules, self.pause]
        self.seats = Seats(self)
        self.headline = Label(self, Style(32, Weight.BLACK))
        self.go = Button(self, self.go_on, Kind.GOLD)
        self._last_spoken = ""
        controller.changed.connect(self.refresh)
        controller.happened.connect(self._follow)
        controller.interrupted.connect(self.pause_wanted)

    def fill_table(self) -> None:
        raise NotImplementedError

    def fill_lesson(self, lesson: LessonOverlay) -> None:
        """Take back what the table offers and the lesson would refuse."""
        raise NotImplementedError

    def go_on(self) -> None:
        """The gold button was pressed."""
        raise NotImplementedError

    def spoken(self) -> str:
        """What a screen reader says whenever it changes."""
        return self.headline.text()

    def state_of_play(self) -> str:
        """What it adds on coming to the table, and when asked."""
        raise NotImplementedError

    def next_piece(self) -> QWidget | None:
        """Where the keyboard's focus goes after a move."""
        return self.gold()

    def language(self) -> str | None:
        view = self.controller.shown
        nobody = self.replay or view.active is None or view.bot_turn
        return None if nobody else view.player.window_language

    def hint_seat(self) -> int | None:
        """Whom the Hint button serves."""
        seat: int | None = self.controller.shown.seat
        return seat

    def ask_for_hint(self) -> None:
        self.controller.hints.ask(self.hint_seat())

    def entered(self) -> None:
        self._last_spoken = ""
        self.controller.act(None, Resume())
        self.speaker.warm_up()
        super().entered()
        if self.isVisible():
            announce(self, self.state_of_play())

    def left(self) -> None:
        self.controller.act(None, Pause())

    def shows_hint(self) -> bool:
        allowed = self.controller.shown.gets_hints(self.hint_seat())
        return allowed and not self.lesson and not self.replay

    def fill(self) -> None:
        sound = self.controller.services.settings.now.sound
        mute = tr("Turn the sound off") if sound else tr("Turn the sound on")
        self.mute.icon_name = "sound" if sound else "mute"
        self.mute.say("", spoken=mute)
        explain(self.mute, mute)
        self.rules.say(tr("Rules"))
        self.pause.say(tr("Pause"))
        hints, seat = self.controller.hints, self.hint_seat()
        self.hint.say(tr("More help") if hints.step(seat) else tr("Hint"), handiest_name(HINT))
        self.hint.setVisible(self.shows_hint())
        self.hint.setEnabled(hints.on_offer(seat))
        explain(self.hint, tr("Hints come in steps. A game with hints sets no record."))
        self.fill_table()
        spoken = self.spoken()
        if self.replay:
            self.subtitle.say(self.replay.fill())
            for button in (self.go, self.mute, self.pause):
                button.hide()
        if self.lesson:
            spoken = self.lesson.fill(self.headline, self.go)
            self.fill_lesson(self.lesson)
        if spoken != self._last_spoken and self.isVisible():
            self._last_spoken = spoken
            announce(self, spoken)

    def _follow(self, effect: Effect) -> None:
        if self.lesson and isinstance(effect, Refused) and effect.reason is HostFault.OFF_LESSON:
            self.lesson.point_the_way()

    def refresh(self) -> None:
        super().refresh()
        if self.lesson:
            self.lesson.pointer.follow()

    def first_focus(self) -> QWidget | None:
        piece = self.next_piece()
        return self.lesson.target() if self.lesson and piece is not self else piece

    def body(self) -> Area:
        area = super().body()
        if self.seats.isHidden():
            return area
        rail = area.left(max(px(250), 200), px(20))
        if below := self.lesson or (
            self.under_seats if self.under_seats and not self.under_seats.isHidden() else None
        ):
            rail.bottom(rail.h - self.seats.height_for_one - px(10), px(10)).put(below)
        rail.put(self.seats)
        if self.replay and not self.has_room_for_remarks:
            area.bottom(line_height(16, 2), px(2)).put(self.replay.remark)
        return area

    def arrange_header(self, rest: Area) -> None:
        if self.replay:
            rest.right(self.replay.wanted_width, px(10)).put(self.replay)
        super().arrange_header(rest)

    def escape(self) -> None:
        (self.dismissed if self.replay else self.pause_wanted).emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.replay and self.hasFocus() and self.replay.key(event):
            return
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escape()
        elif is_press_of(event, HINT):
            self.ask_for_hint()
        elif is_press_of(event, STATE_OF_PLAY):
            announce(self, sentences(self._last_spoken, self.state_of_play(), self.subtitle.text()))
        elif is_press_of(event, RULES):
            self.rules_wanted.emit()
        else:
            super().keyPressEvent(event)

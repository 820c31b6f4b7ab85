"""One player's place card from close up, with what they can do in mid-game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.players import NameFault
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.base import Drawn, Label, keep_count
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.picture_tile import PictureTile
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.text_field import TextField, name_hint
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import paper
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.avatar import Avatar


class PlayerPage(TitledScreen):
    # A name with nothing wrong with it, as the page is covered or closed.
    named = Signal(str)

    _card = Drawn(Area(0, 0, 1, 1))

    def __init__(
        self,
        window: QWidget,
        title: Words,
        note: Words,
        card: tuple[int, str],
        fault: Callable[[str], NameFault | None],
        choices: Callable[[], Sequence[Action]],
        last_step: Action,
    ) -> None:
        """`card` is the token and the name. `last_step` is the gold button's, for a good name."""
        super().__init__(window, "wood")
        self._title, self._note_words, self._fault = title, note, fault
        self._choices, self._last_step = choices, last_step
        self._token, self.written = card
        # An empty card is not found fault with until somebody tries to go on.
        self._tried = bool(self.written)
        self._avatar = Avatar(self)
        self.field = TextField(self, 26)
        self._note = Label(self, Style(16, tone="soft_ink", align="centre"))
        self._pool: list[PictureTile] = []
        self.tiles: list[PictureTile] = []
        self.done = Button(self, self._finish, Kind.GOLD, size=20)
        self.field.textEdited.connect(self._edit)

    def entered(self) -> None:
        super().entered()
        if not self.written:
            self.field.setFocus()

    def left(self) -> None:
        if not self._fault(self.written):
            self.named.emit(self.written)

    def fill(self) -> None:
        self.name(self._title())
        hint = name_hint(self._fault(self.written)) * self._tried
        self._avatar.show_player(self._token, self.written)
        self.field.show_text(self.written, hint)
        self.field.setAccessibleName(tr("Name"))
        self.field.setPlaceholderText(tr("Name"))
        tone = "dark_marker" if hint else "soft_ink"
        self._note.text_style = Style(16, Weight.BOLD if hint else Weight.PLAIN, tone, "centre")
        self._note.say(hint or self._note_words())
        choices = self._choices()
        self.tiles = keep_count(self._pool, len(choices), self._make_tile)
        for tile, choice in zip(self.tiles, choices, strict=True):
            tile.show_action(choice)
        self.done.say(self._last_step.label, "Enter")

    def arrange(self) -> None:
        area = self.body().centred(max(px(1120), 988), max(px(560), 440))
        line_up(area.bottom(target(56), px(18)), [self.done], px(300))
        height = target(60) + line_height(16, 2) + px(26)
        self._card = area.top(height, px(22)).centred(w=max(px(560), 500))
        card = self._card.inset(px(20), px(10))
        card.bottom(line_height(16, 2)).put(self._note)
        line = card.bottom(target(60))
        line.left(target(60), px(10)).put(self._avatar)
        line.put(self.field)
        places = area.columns(len(self.tiles), px(18), max(px(360), 316))
        for tile, place in zip(self.tiles, places, strict=True):
            place.put(tile)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        paper(painter, self._card, px(22))

    def _edit(self, written: str) -> None:
        self.written, self._tried = written, True
        self.refresh()

    def _finish(self) -> None:
        if fault := self._fault(self.written):
            self._edit(self.written)
            self.field.setFocus()
            announce(self, name_hint(fault))
        else:
            self._last_step.run()

    def _make_tile(self, _: int) -> PictureTile:
        tile = PictureTile(self)
        tile.stackUnder(self.done)
        return tile

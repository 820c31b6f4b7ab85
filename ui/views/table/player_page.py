"""A place card from close up: all that is about one person, in set-up and in Pause."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.players import NameFault, Player, as_child
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.views.screen import TitledScreen
from ui.views.setup.wishes import wishes_of, with_wish
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.base import Drawn, Label, Pool, show_if
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.option_pieces import OptionPieces
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.switch_tile import SwitchTile
from ui.widgets.controls.text_field import TextField, name_hint
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import draw_big_card, draw_kite, draw_players
from ui.widgets.drawing.paint import fill, paper
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.avatar import Avatar
from ui.wording.players import child_meaning


@dataclass(frozen=True, kw_only=True)
class Place:
    """Whose card it is, and what becomes of the changes to it."""

    # With the name as it is written, and the token that they have at this table.
    player: Callable[[], Player]
    rename: Callable[[str], None]
    change: Callable[[Player], None]
    fault: Callable[[], NameFault | None]
    note: Words
    # The gold button's, for a good name.
    last_step: Action
    steps: Callable[[], Sequence[Action]] = tuple
    in_play: bool = False
    hints_for_some: bool = False


class PlayerPage(TitledScreen):
    # It is about to be covered or closed.
    put_down = Signal()

    _card = Drawn(Area(0, 0, 1, 1))
    _mat = Drawn(Area(0, 0, 0, 0))

    def __init__(self, window: QWidget, title: Words, place: Place) -> None:
        super().__init__(window, "wood")
        self._title, self._place = title, place
        # An empty card is not found fault with until somebody tries to go on.
        self._tried = bool(place.player().name)
        self._avatar = Avatar(self)
        self.field = TextField(self, 26)
        self._note = Label(self, Style(16, tone="soft_ink"))
        self.child = SwitchTile(self, self._toggle_child)
        self.big_cards = SwitchTile(self, self._toggle_big_cards)
        self.options = OptionPieces(self, draw_players)
        show_if(not place.player().bot, self.child, self.big_cards, self.options)
        self.done = Button(self, self._finish, Kind.GOLD, size=20)
        self.steps = Pool(lambda at: Button(self, lambda: place.steps()[at].run()), self.done)
        self.field.textEdited.connect(self._edit)
        self.options.chosen.connect(self._choose)

    def entered(self) -> None:
        super().entered()
        if not self._place.player().name:
            self.field.setFocus()

    def left(self) -> None:
        self.put_down.emit()

    def fill(self) -> None:
        place, player = self._place, self._place.player()
        self.name(self._title())
        hint = name_hint(place.fault()) if self._tried else ""
        self._avatar.show_player(player.token or 0, player.name)
        self.field.show_text(player.name, hint)
        self.field.setAccessibleName(tr("Name"))
        self.field.setPlaceholderText(tr("Name"))
        tone = "dark_marker" if hint else "soft_ink"
        self._note.text_style = Style(16, Weight.BOLD if hint else Weight.PLAIN, tone, "centre")
        self._note.say(hint or place.note())
        self.child.show_switch(tr("Child"), child_meaning(), draw_kite, on=player.child)
        larger = tr("Larger cards and letters, for this player alone.")
        self.big_cards.show_switch(tr("Big cards"), larger, draw_big_card, on=player.big_cards)
        self.options.show_options(
            wishes_of(player, in_play=place.in_play, hints_for_some=place.hints_for_some)
        )
        for button, step in self.steps.pair(place.steps()):
            button.icon_name = step.icon
            button.say(step.label)
            explain(button, step.text)
        self.done.say(place.last_step.label, "Enter")

    def arrange(self) -> None:
        person, heading = not self._place.player().bot, max(px(160), 140)
        height = heading + target(56) + px(50) + (px(320) if person else 0)
        area = self.body().centred(max(px(1240), 988) if person else px(640), max(height, 300))
        line_up(area.bottom(target(56), px(14)), [*self.steps, self.done], px(230))
        self._card = area
        area = area.inset(px(18))
        top = area.top(heading, px(14))
        if person:
            self._mat = area
            area.inset(px(12)).put(self.options)
            top.right(area.w * 0.29, px(12)).put(self.big_cards)
            top.right(area.w * 0.35, px(16)).put(self.child)
        line = top.top(target(76), px(4))
        line.left(line.h, px(8)).put(self._avatar)
        line.centred(h=target(60)).put(self.field)
        top.centred(h=line_height(16, 4)).put(self._note)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        paper(painter, self._card, px(28))
        if self._mat.h:
            fill(painter, self._mat, px(20), colour.felt[0])

    def _edit(self, written: str) -> None:
        self._tried = True
        self._place.rename(written)
        self.refresh()

    def _toggle_child(self) -> None:
        player = self._place.player()
        self._change(as_child(player, child=not player.child))

    def _toggle_big_cards(self) -> None:
        player = self._place.player()
        self._change(replace(player, big_cards=not player.big_cards))

    def _choose(self, field: str, value: object) -> None:
        self._change(with_wish(self._place.player(), field, value))

    def _change(self, player: Player) -> None:
        self._place.change(player)
        self.refresh()

    def _finish(self) -> None:
        if fault := self._place.fault():
            self._tried = True
            self.refresh()
            self.field.setFocus()
            announce(self, name_hint(fault))
        else:
            self._place.last_step.run()

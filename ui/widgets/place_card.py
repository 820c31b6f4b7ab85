"""A player's place at the set-up table."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.players import NameFault, Player
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.widgets.area import Area
from ui.widgets.avatar import Avatar
from ui.widgets.base import Canvas, Label
from ui.widgets.bubble import explain
from ui.widgets.button import Button, Kind
from ui.widgets.name_field import NameField, name_hint
from ui.widgets.paint import paper
from ui.widgets.text import Style


class PlaceCard(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._avatar = Avatar(self)
        self.field = NameField(self)
        self.hint = Label(self, Style(16, Weight.BOLD, "dark_marker"))
        self.youngest = Button(self, kind=Kind.PAPER, size=15)
        self.remove = Button(self, kind=Kind.PAPER, icon="cross", size=14)

    @staticmethod
    def wanted_height() -> int:
        return 2 * target() + px(26)

    def show_player(
        self, seat: int, player: Player, fault: NameFault | None, *, alone: bool
    ) -> None:
        self._avatar.show_player(seat, player.name)
        self.field.show_name(player.name, fault)
        self.field.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self.hint.say(name_hint(fault))
        self.hint.setVisible(fault is not None)
        self.youngest.setVisible(fault is None and not alone)
        self.youngest.icon_name = "" if seat else "flag"
        label = tr("Youngest?") if seat else tr("Youngest")
        self.youngest.say(label, spoken=f"{player.name}: {label}")
        self.youngest.choose(seat == 0)
        explain(self.youngest, tr("The youngest starts, and play goes clockwise"))
        self.remove.setVisible(not alone)
        self.remove.say("", spoken=tr("Remove {name}").format(name=player.name))

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(4)), px(18))

    def arrange(self) -> None:
        first, second = Area.of(self).inset(px(11)).rows(2, px(4))
        first.left(px(46), px(4)).put(self._avatar)
        first.put(self.field)
        second.right(target(), px(4)).put(self.remove)
        second.inset(px(4), 0).put(self.hint)
        second.put(self.youngest)

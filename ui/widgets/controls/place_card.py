"""A player's place at the set-up table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.players import NO_HELPS, NameFault, Player
from ui.i18n import WINDOW_LANGUAGES, tr
from ui.theme import Weight, px, target
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.text_field import TextField, name_hint
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import paper
from ui.widgets.drawing.text import Style
from ui.widgets.table.avatar import AvatarButton
from ui.wording.keys import control_key
from ui.wording.players import level_name
from ui.wording.word_languages import wording_of


class PlaceCard(Canvas):
    def __init__(self, parent: QWidget, *, with_helps: bool, with_youngest: bool) -> None:
        super().__init__(parent)
        self._with_helps, self._with_youngest = with_helps, with_youngest
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.avatar = AvatarButton(self)
        self.field = TextField(self)
        self.hint = Label(self, Style(16, Weight.BOLD, "dark_marker"))
        self.youngest = Button(self, kind=Kind.PAPER, size=15)
        self.helps = Button(self, kind=Kind.PAPER, size=15)
        self.level = Button(self, kind=Kind.PAPER, icon="robot", size=15)
        self.remove = Button(self, kind=Kind.PAPER, icon="cross", size=14)

    @staticmethod
    def wanted_height() -> int:
        return 2 * target() + px(26)

    def show_player(
        self, seat: int, token: int, player: Player, fault: NameFault | None, *, alone: bool
    ) -> None:
        self.avatar.player = (token, player.name)
        self.avatar.setAccessibleName(player.name + ": " + tr("Change colour"))
        ways = tr("Click for another colour. Drag to another seat, or use {key} and the arrows.")
        explain(self.avatar, tr("Change colour") if alone else ways.format(key=control_key()))
        self.field.show_text(player.name, name_hint(fault))
        self.field.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self.hint.say(name_hint(fault))
        self.hint.setVisible(fault is not None)
        self.youngest.setVisible(self._with_youngest and fault is None and not alone)
        label = tr("Youngest?") if seat else tr("Starts")
        self.youngest.icon_name = "flag" if player.bot else ""
        self.youngest.say("" if player.bot else label, spoken=f"{player.name}: {label}")
        self.youngest.choose(seat == 0)
        explain(self.youngest, tr("The youngest starts, and play goes clockwise"))
        label = tr("Helps") if self._with_helps else tr("Language")
        given = player.window_language or (self._with_helps and player.helps != NO_HELPS)
        words = player.words if self._with_helps else None
        own = None if self._with_helps else WINDOW_LANGUAGES.get(player.window_language or "")
        shown = wording_of(words).name if words else own or label
        spoken = f"{player.name}: {label}, {shown}" if words else f"{player.name}: {label}"
        self.helps.say(shown, spoken=spoken)
        self.helps.icon_name = "" if self._with_helps else "speech"
        meaning = tr("More time, no penalty, any word, or a language of their own")
        explain(self.helps, meaning if self._with_helps else tr("A language of their own"))
        self.helps.choose(bool(given or words))
        self.helps.setVisible(fault is None and not player.bot)
        self.level.setVisible(fault is None and bool(player.bot))
        if player.bot:
            level = level_name(player.bot)
            self.level.say(level, spoken=f"{player.name}: {level}")
            explain(self.level, tr("Click for the next level: easy, medium, expert"))
        self.remove.setVisible(not alone)
        self.remove.say("", spoken=tr("Remove {name}").format(name=player.name))
        self.arrange()

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(4)), px(18))

    def arrange(self) -> None:
        first, second = Area.of(self).inset(px(11)).rows(2, px(4))
        first.left(target(46), px(2)).put(self.avatar)
        first.put(self.field)
        if not self.remove.isHidden():
            second.right(target(), px(4)).put(self.remove)
        second.inset(px(4), 0).put(self.hint)
        if not self.level.isHidden():
            if not self.youngest.isHidden():
                second.left(target(), px(4)).put(self.youngest)
            second.put(self.level)
            return
        if not self.youngest.isHidden():
            wide = min(second.w * 0.55, second.w - target() - px(4))
            second.left(wide, px(4)).put(self.youngest)
        second.put(self.helps)

"""About: the version, and whose work is in the program on what terms."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from game import __version__
from resources import resource
from resources.credits import Credit, Purpose, credits
from ui.i18n import tr
from ui.theme import Weight, font, px, text_px
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Label
from ui.widgets.controls.edit_menu import give_edit_menu
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style, line_height


class About(TitledScreen):
    terms_wanted = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "wood")
        self._icon = Picture(self, _draw_icon)
        self._name = Label(self, Style(34, Weight.BLACK, align="centre"))
        self._version = Label(self, Style(18, tone="gold_text", align="centre"))
        self._words = Label(self, Style(17, tone="soft_paper", align="centre"))
        self.list = EntryList(self)

    def fill(self) -> None:
        self.name(tr("About"))
        self._name.say("Kitchen Table")
        self._version.say(tr("Version {number}").format(number=__version__))
        self._words.say(
            tr(
                "Free software under the MIT licence, with no warranty. "
                "It never contacts the internet, and listens on the home network only while "
                "phones are on: in plain http, so on a network that you trust. "
                "It is unofficial, and tied to no publisher. It stands on the work listed here."
            )
        )
        self.list.show_all(tr("About"), [self._entry(credit) for credit in credits()])

    def arrange(self) -> None:
        area = self.body().centred(max(px(1240), 988))
        side = area.left(area.w * 0.3, px(30))
        area.put(self.list)
        side.top(px(140), px(8)).put(self._icon)
        side.top(line_height(34)).put(self._name)
        side.top(line_height(18), px(8)).put(self._version)
        side.top(min(side.h, line_height(17, 12))).put(self._words)

    def _entry(self, credit: Credit) -> ListEntry:
        terms = Action(tr("Licence"), partial(self.terms_wanted.emit, credit))
        return ListEntry(
            credit.name, f"{_purpose(credit.purpose)} · {credit.licence}", actions=[terms]
        )


class Terms(TitledScreen):
    """Licences are shown as their owners wrote them, in English."""

    def __init__(self, window: QWidget, credit: Credit) -> None:
        super().__init__(window, "wood")
        self._credit = credit
        texts = (path.read_text(encoding="utf-8") for path in credit.texts)
        self.page = QPlainTextEdit(self, readOnly=True, tabChangesFocus=True)
        self.page.setAcceptDrops(False)
        give_edit_menu(self.page)
        self.page.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.page.viewport().setAutoFillBackground(False)
        self.page.setPlainText(
            "\n\n".join(filter(None, [f"© {credit.holder}", credit.source, *texts]))
        )

    def fill(self) -> None:
        self.name(self._credit.name)
        self.page.setAccessibleName(tr("Licence"))
        self.page.setFont(font(text_px(17)))

    def first_focus(self) -> QWidget | None:
        return self.page

    def arrange(self) -> None:
        self.paper_area = self.body().centred(max(px(960), 900))
        self.paper_area.inset(px(24), px(16)).put(self.page)


def _draw_icon(painter: QPainter, area: Area) -> None:
    icon = QPixmap(resource("icon", "icon-512.png"))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(area.centred(area.h, area.h).rect, icon, icon.rect())


def _purpose(purpose: Purpose) -> str:
    return {
        "game": tr("The games"),
        "window": tr("The window"),
        "runtime": tr("Running the program"),
        "spelling": tr("Spelling"),
        "words": tr("Word lists"),
        "font": tr("Lettering"),
        "bots": tr("Computer players"),
        "data": tr("Saved games"),
        "phones": tr("Phones"),
        "setup": tr("The installer"),
    }[purpose]

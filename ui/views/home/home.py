"""Home: choose a game, or go on with one."""

from collections.abc import Callable, Sequence
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.controllers.history import HistoryController, Summary
from ui.i18n import WINDOW_LANGUAGES, current_language, listed, tr, when
from ui.theme import Weight, colour, px, target
from ui.views.home.tile import HomeTile
from ui.views.screen import Screen
from ui.widgets.controls.base import Canvas, Drawn, Label, Pool
from ui.widgets.controls.button import Button, Choice, Kind
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.paint import paper, slab, well
from ui.widgets.drawing.text import Style, line_height
from ui.wording.rich import rich

_OPEN_GAMES: Final = 2


class GameBox(Canvas):
    _tile = Drawn[HomeTile]()
    _top = Drawn(Area(0, 0, 1, 1))
    _picture = Drawn(Area(0, 0, 1, 1))

    def __init__(self, parent: QWidget, tile: HomeTile) -> None:
        super().__init__(parent)
        self._tile, self.game = tile, tile.game
        self._title = Label(self, Style(32, Weight.BLACK, "ink"))
        self._blurb = Label(self, Style(17, tone="ink"))
        self.note = Label(self, Style(16, Weight.BOLD, "gold_text", "centre"))
        self.together = Button(self, kind=Kind.GOLD)
        self.practise = Button(self, kind=Kind.PAPER)
        self.learn = Button(self, kind=Kind.PAPER)

    def fill(self, notes: Callable[[str], str]) -> None:
        title, note = self._tile.title(), notes(self._tile.game)
        self.note.say(note)
        self.note.setVisible(bool(note))
        self.practise.setAccessibleDescription(note)
        self._title.say(title)
        self._blurb.say(self._tile.blurb())
        labels = (tr("Play together"), tr("Practise"), tr("Learn to play"))
        for button, label in zip((self.together, self.practise, self.learn), labels, strict=True):
            button.say(label, spoken=f"{title}: {label}")
        self.arrange()

    def arrange(self) -> None:
        area = Area.of(self).inset(px(18))
        words = area.bottom(line_height(32) + line_height(17) + target(50) + px(30)).inset(
            px(18), px(10)
        )
        self._top, self._picture = area, area.inset(0)
        if self.note.text():
            strip = self._picture.bottom(line_height(16, 2) + px(6))
            strip.top(line_height(16, 2)).inset(px(10), 0).put(self.note)
        buttons = (self.together, self.practise, self.learn)
        places = words.bottom(target(50), px(8)).shares(
            [9 * b.wanted_width for b in buttons], px(8)
        )
        put_each(buttons, places)
        words.top(line_height(32)).put(self._title)
        words.put(self._blurb)

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(10)), px(26))
        slab(painter, self._top, px(20), getattr(colour, self._tile.ground)[0])
        self._tile.picture(painter, self._picture)


class OpenGame(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.label = Label(self, Style(18))
        self.button = Button(self, kind=Kind.GOLD)

    def arrange(self) -> None:
        area = Area.of(self).inset(px(12), 2)
        area.right(max(px(140), self.button.wanted_width), px(12)).centred(h=target()).put(
            self.button
        )
        area.left(px(10))
        area.put(self.label)

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))


class Home(Screen):
    # With the game's id.
    continued = Signal(str)

    def __init__(
        self, window: QWidget, tiles: Sequence[HomeTile], history: HistoryController
    ) -> None:
        super().__init__(window, "wood")
        self._titles = {tile.game: tile.title for tile in tiles}
        self._history = history
        self._games: list[Summary] = []
        self._notes: Callable[[str], str] = lambda game: ""
        self._title = Label(self, Style(56, Weight.BLACK, align="centre"))
        self._motto = Label(self, Style(20, tone="soft_paper", align="centre"))
        self.boxes = [GameBox(self, tile) for tile in tiles]
        self.open = Pool(self._make_open_game)
        self.languages = Choice(self)
        self.history = Button(self)
        self.more = Button(self, label=lambda: tr("More"))
        self.settings = Button(self, label=lambda: tr("Settings"))

    def show_notes(self, notes: Callable[[str], str]) -> None:
        """On each game's practice. They come after the first paint, as they need the rules."""
        self._notes = notes
        for box in self.boxes:
            box.fill(notes)

    def fill(self) -> None:
        self._title.say("Kitchen Table")
        self.setAccessibleName("Kitchen Table")
        self._motto.say(tr("Two games, one laptop, everybody plays"))
        for box in self.boxes:
            box.fill(self._notes)
        self.languages.offer(tr("Language"), list(WINDOW_LANGUAGES.items()), current_language())
        self._games = games = self._history.open_games(_OPEN_GAMES)
        unseen = self._history.count(only_open=True) - len(games)
        self.history.say(tr("History: %n more open", None, unseen) if unseen else tr("History"))
        for bar, game in self.open.pair(games):
            names = [seat.player.name for seat in game.seats if not seat.gone]
            if len(names) > 4:
                others = len(names) - 3
                names[3:] = [tr("%n more", "players", others)]
            line, title = tr("*{game}* with {names} · {time}"), self._titles[game.game]()
            bar.label.say(rich(line, game=title, names=listed(names), time=when(game.played)))
            bar.button.say(tr("Continue"), spoken=f"{title}: {tr('Continue')}")
            bar.arrange()

    def gold(self) -> Button | None:
        return self.open[0].button if self.open else super().gold()

    def arrange(self) -> None:
        bars = len(self.open) * (target() + px(24))
        area = Area.of(self).inset(px(12)).centred(max(px(1040), 920), px(620) + bars)
        links = area.bottom(target(), px(10)).inset(px(10), 0)
        for button in (self.settings, self.more, self.history):
            links.right(max(px(120), button.wanted_width), px(8)).put(button)
        links.left(min(links.w, px(400))).put(self.languages)
        area.top(px(70)).put(self._title)
        area.top(line_height(20), px(18)).put(self._motto)
        for bar in reversed(self.open):
            area.bottom(target() + px(18), px(6)).inset(px(10), 0).put(bar)
        put_each(self.boxes, area.columns(len(self.boxes), px(8)))

    def _make_open_game(self, index: int) -> OpenGame:
        bar = OpenGame(self)
        bar.button.clicked.connect(lambda: self.continued.emit(self._games[index].id))
        return bar

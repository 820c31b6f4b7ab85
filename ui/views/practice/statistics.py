"""A player's statistics, as charts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from game.core.category import Category
from game.core.progress import Progress
from game.core.topic import Topic
from game.practice.statistics import Statistics
from ui.controllers.worker import Worker
from ui.i18n import tr, when
from ui.theme import px, target
from ui.views.game_screens import GameScreens
from ui.views.practice.coach import CoachScreen
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Choice, Kind
from ui.widgets.controls.charts import BarChart, LineChart, TrendChart
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import icon_picture
from ui.widgets.drawing.text import Style
from ui.wording.glossary import in_any_language, meanings_label


class Source(NamedTuple):
    """Both take a player's name."""

    # The latest first.
    categories: Callable[[str], list[Category]]
    # Slow, and tells how far it has come.
    statistics: Callable[[str, Callable[[int, int], object], Category], Statistics]


def _topic_name(topic: Topic | None) -> str:
    names = {
        Topic.LENGTH: tr("Length"),
        Topic.OGONEK: tr("Ogonek"),
        Topic.NO_JOKER: tr("No joker"),
        Topic.CARDS: tr("Cards"),
        Topic.STARS: tr("Stars"),
        Topic.LEFTOVER: tr("Leftover marks"),
        Topic.MOONS: tr("Moons"),
    }
    return names[topic] if topic else tr("No word")


class StatisticsScreen(CoachScreen[Statistics]):
    def __init__(
        self,
        window: QWidget,
        screens: GameScreens,
        worker: Worker,
        source: Source,
        names: Sequence[str],
    ) -> None:
        self._screens, self._source = screens, source
        super().__init__(window, screens.tile.ground, worker, names)
        self._categories: list[Category] = []
        self._category = Category.SOLO
        self.choice = Choice(self.page)
        self.choice.chosen.connect(self._choose)
        self._picture = Picture(self, icon_picture("chart"))
        self._empty = Label(self, Style(26, align="centre"))
        self.play = Button(self, kind=Kind.GOLD)
        self.scores = LineChart(self.page)
        self.shares = LineChart(self.page)
        self.parts = BarChart(self.page)
        self.words = BarChart(self.page)
        self.corner = [Button(self, self._explain_words, icon="book")]
        self.habits = TrendChart(self.page)
        self.begin()

    def begin(self) -> None:
        if self.names:
            self._categories = self._source.categories(self.names[self.who]) or [Category.SOLO]
            self._category = self._categories[0]
        super().begin()

    def job(self, who: int) -> Callable[[Progress], Statistics]:
        work, name, category = self._source.statistics, self.names[who], self._category
        return lambda report: work(name, lambda done, of: report(done / max(1, of)), category)

    def fill(self) -> None:
        self.name(tr("Statistics"), self._screens.tile.title())
        self._empty.say(tr("Finish a game under your own name, and your charts appear here."))
        self.play.say(tr("Play solo"))
        for widget in (self._picture, self._empty, self.play):
            widget.setVisible(not self.names)
        found = self.thinking.result
        self.corner[0].say(meanings_label())
        self.corner[0].setVisible(bool(found and found.best_words))
        kinds = {
            Category.SOLO: tr("Solo"),
            Category.FAMILY: tr("With others"),
            Category.HINTED: tr("With hints"),
        }
        played = [
            (category, name) for category, name in kinds.items() if category in self._categories
        ]
        self.choice.offer(tr("Games"), played, self._category)
        super().fill()

    def fill_page(self, found: Statistics) -> None:
        scores, shares = self._screens.practice.chart_titles()
        times = [when(time) for time, _ in found.scores] or [""]
        ends = (times[0], times[-1] * (len(times) > 1))
        goal = (tr("The expert"), found.expert_score) if found.expert_score else None
        self.scores.show_values(scores, [score for _, score in found.scores], ends, goal)
        self.shares.show_values(shares, [100 * share for share in found.shares], ends)
        parts = [(_topic_name(topic), points) for topic, points in found.parts]
        self.parts.show_bars(tr("Where the points of a game come from"), parts)
        self.words.show_bars(tr("Best words"), found.best_words, gold=0)
        self.words.setVisible(bool(found.best_words))
        names = self._screens.practice.habit_names()
        trends = [(names[habit], lost) for habit, lost in found.habits if habit in names]
        self.habits.show_series(tr("Points lost to each habit, game by game"), trends)
        self.habits.setVisible(bool(trends))

    def arrange(self) -> None:
        super().arrange()
        area = Area.of(self).centred(px(720), px(400))
        area.top(px(200)).put(self._picture)
        area.bottom(target(56), px(20)).centred(w=px(300)).put(self.play)
        area.put(self._empty)

    def arrange_page(self, area: Area) -> None:
        area.top(target(), px(8)).left(px(210) * len(self._categories)).put(self.choice)
        self.choice.arrange()
        above, below = area.rows(2, px(12))
        if not self.words.isHidden():
            above.right(above.w * 0.22, px(12)).put(self.words)
        for chart, place in zip((self.scores, self.shares), above.columns(2, px(12)), strict=True):
            place.put(chart)
        if not self.habits.isHidden():
            below.right(below.w * 0.62, px(12)).put(self.habits)
        below.put(self.parts)

    def _explain_words(self) -> None:
        if found := self.thinking.result:
            self.meanings_wanted.emit(in_any_language(found.best_words))

    def _choose(self, category: Category) -> None:
        self._category = category
        super().begin()
        self.refresh()

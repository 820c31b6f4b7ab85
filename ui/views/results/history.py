"""History: every game, and the family's leaderboard."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.controllers.history import HistoryController, Standing, Summary
from ui.i18n import signed, tr, when
from ui.theme import colour, px, target
from ui.views.game_screens import GameScreens
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.button import Button, Choice
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.table.avatar import avatar_picture
from ui.wording.rich import Rich
from ui.wording.seats import no_record_for

# Letters of names that a line has room for.
_ROOM = 56


class History(TitledScreen):
    # These two carry a game's id.
    opened = Signal(str)
    replayed = Signal(str)
    reviewed = Signal(str)

    def __init__(
        self, window: QWidget, history: HistoryController, all_screens: Sequence[GameScreens]
    ) -> None:
        super().__init__(window, "wood")
        self._history = history
        self._all_screens = {screens.rules.name: screens for screens in all_screens}
        self.game: str | None = None
        self._player: str | None = None
        self.leaderboard = Button(self, label=lambda: tr("Leaderboard"))
        self.corner.append(self.leaderboard)
        self.games = Choice(self)
        self.player = Button(self)
        self.undo = Button(self, self._undo, icon="turn", label=lambda: tr("Undo delete"))
        self.list = EntryList(self)
        self.games.chosen.connect(self._choose_game)

    def choose_player(self, name: str | None) -> None:
        self._player = name
        self.list.view.scrollToTop()

    def fill(self) -> None:
        history, game, player = self._history, self.game, self._player
        count = history.count(game, player)
        self.name(tr("History"), tr("%n game(s)", None, count))
        titles = [(name, screens.tile.title()) for name, screens in self._all_screens.items()]
        self.games.offer(tr("Game"), [(None, tr("Both games")), *titles], game)
        self.player.say(tr("Player: {name}").format(name=player or tr("everyone")))
        self.undo.setVisible(history.may_undo)
        self.list.show_some(
            tr("History"),
            count,
            lambda start, size: [
                self._entry(each) for each in history.page(game, player, start, size)
            ],
            tr("No games here yet. Every game that you start is saved by itself."),
        )

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(1180), 988))
        bar = area.top(target(), px(10))
        bar.left(max(px(440), 390), px(14)).put(self.games)
        bar.right(self.undo.wanted_width, px(10)).put(self.undo)
        bar.left(min(bar.w, self.player.wanted_width)).put(self.player)
        area.put(self.list)

    def _entry(self, game: Summary) -> ListEntry:
        screens = self._all_screens[game.game]
        marks = [tr("All play") if game.all_play else "", when(game.played)]
        title = " · ".join(filter(None, [screens.tile.title(), *marks]))
        actions = [
            Action(
                tr("Result") if game.finished else tr("Continue"),
                partial(self.opened.emit, game.id),
            ),
            # The coach has Step through too, but reviews only a game that is over.
            Action(tr("Coach"), partial(self.reviewed.emit, game.id))
            if game.finished
            else Action(tr("Step through"), partial(self.replayed.emit, game.id)),
            Action(tr("Delete"), partial(self._delete, game.id), "bin"),
        ]
        badge = partial(_draw_badge, screens)
        return ListEntry(title, _scores(screens, game), badge, actions, note=_on_records(game))

    def _choose_game(self, game: str | None) -> None:
        self.game = game
        self.list.view.scrollToTop()
        self.refresh()

    def _delete(self, game_id: str) -> None:
        self._history.delete(game_id)
        self.refresh()
        announce(self, tr("Deleted. You can undo that."))

    def _undo(self) -> None:
        self._history.undo()
        self.refresh()


class Leaderboard(TitledScreen):
    def __init__(
        self, window: QWidget, standings: Mapping[GameScreens, list[Standing]], game: str | None
    ) -> None:
        super().__init__(window, "wood")
        self._standings = standings
        self._screens = max(standings, key=lambda s: (s.rules.name == game, bool(standings[s])))
        self.games = Choice(self)
        self.list = EntryList(self)
        self.games.chosen.connect(self._choose)

    def fill(self) -> None:
        self.name(tr("Leaderboard"), tr("Wins count in games of two or more players."))
        titles = [(screens, screens.tile.title()) for screens in self._standings]
        self.games.offer(tr("Game"), titles, self._screens)
        standings = self._standings[self._screens]
        self.list.show_all(
            tr("Leaderboard"),
            [_standing(self._screens, each) for each in standings],
            tr("Finish a game under your own names, and the winners appear here."),
        )

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(960), 860))
        area.top(target(), px(10)).centred(w=px(440)).put(self.games)
        area.put(self.list)

    def _choose(self, screens: GameScreens) -> None:
        self._screens = screens
        self.list.view.scrollToTop()
        self.refresh()


def _standing(screens: GameScreens, standing: Standing) -> ListEntry:
    parts = [tr("%n game(s)", None, standing.games)] if standing.games else []
    if standing.best is not None:
        parts.append(tr("best score {points}").format(points=signed(standing.best)))
    if standing.solo_best is not None:
        parts.append(
            tr("best solo: {score}").format(score=screens.results.solo_score(standing.solo_best))
        )
    player, place = standing.player, standing.place
    picture = avatar_picture(player, crowned=place == 1 and standing.wins > 0)
    wins = tr("%n win(s)", None, standing.wins)
    return ListEntry(f"{place}. {player.name}", " · ".join(parts), picture, figure=wins)


def _on_records(game: Summary) -> str:
    """For whom it sets none, and why."""
    if game.from_a_file:
        return tr("It came from a file, so it sets no record.")
    if game.ended_early:
        return tr("Finished early, so it sets no record.")
    people = [seat for seat in game.seats if not seat.person.bot]
    groups = {
        tr("hints"): [seat for seat in people if seat.hinted],
        tr("new helps or a second try"): [seat for seat in people if seat.amended],
        tr("a voted word"): [seat for seat in people if seat.voted],
    }
    named = {why: [seat.player.name for seat in seats] for why, seats in groups.items() if seats}
    if len("".join(chain(named, *named.values()))) <= _ROOM:
        return " ".join(no_record_for(names, why) for why, names in named.items())
    names = list(dict.fromkeys(chain(*named.values())))
    if len("".join(names)) > _ROOM // 2:
        names = [tr("%n player(s)", None, len(names))]
    return no_record_for(names, ", ".join(named))


def _scores(screens: GameScreens, game: Summary) -> Rich:
    """The leaders, for as many as there is room, with the winners in the accent colour."""
    if game.finished and game.solo_result is not None:
        line = f"{game.seats[0].player.name}: {screens.results.solo_score(game.solo_result)}"
        return Rich(((line, "^"),))
    seats = sorted(game.seats, key=lambda seat: (not seat.won, seat.gone, -seat.score))
    pieces, room = [], _ROOM
    for shown, seat in enumerate(seats):
        name = seat.player.name
        if seat.stood_in_for:
            name = tr("{name} and a computer").format(name=name)
        room -= len(name) + 6
        if room < 0 and shown:
            others = len(seats) - shown
            pieces.append((" · " + tr("%n more", "players", others), ""))
            break
        pieces += [
            (" · " if shown else "", ""),
            (f"{name} {signed(seat.score)}", "^" if seat.won else ""),
        ]
    return Rich(tuple(pieces))


def _draw_badge(screens: GameScreens, painter: QPainter, area: Area) -> None:
    fill(painter, area, px(12), getattr(colour, screens.tile.ground)[0])
    screens.badge(painter, area.inset(area.w * 0.18))

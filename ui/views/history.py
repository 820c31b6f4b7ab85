"""History: every game, and the family's leaderboard."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.storage.history import Standing, Summary
from game.storage.store import Store
from ui.i18n import signed, tr, when
from ui.theme import colour, px, target
from ui.views.games import GameKind
from ui.views.screen import TitledScreen
from ui.widgets.area import Area
from ui.widgets.avatar import avatar_picture
from ui.widgets.bubble import announce
from ui.widgets.button import Button, Choice
from ui.widgets.entry_row import Deed, Entry
from ui.widgets.paged_list import PagedList
from ui.widgets.paint import fill
from ui.widgets.text import Rich

# Letters of names that a line has room for.
_ROOM = 56


class History(TitledScreen):
    # These two carry a game's id.
    opened = Signal(str)
    reviewed = Signal(str)
    player_wanted = Signal()

    def __init__(self, window: QWidget, store: Store, kinds: Sequence[GameKind]) -> None:
        super().__init__(window, "wood")
        self._store = store
        self._kinds = {kind.rules.name: kind for kind in kinds}
        self.game: str | None = None
        self._player: str | None = None
        self.leaderboard = Button(self)
        self.corner.append(self.leaderboard)
        self.games = Choice(self)
        self.player = Button(self, self.player_wanted.emit)
        self.undo = Button(self, self._undo, icon="turn")
        self.list = PagedList(self)
        self.games.chosen.connect(self._choose_game)

    def choose_player(self, name: str | None) -> None:
        self._player, self.list.page = name, 0

    def fill(self) -> None:
        history, game, player = self._store.history, self.game, self._player
        count = history.count(game, player)
        self.name(tr("History"), tr("%n game(s)", None, count))
        self.leaderboard.say(tr("Leaderboard"))
        titles = [(name, kind.lid.title()) for name, kind in self._kinds.items()]
        self.games.offer(tr("Game"), [(None, tr("Both games")), *titles], game)
        self.player.say(tr("Player: {name}").format(name=player or tr("everyone")))
        self.undo.say(tr("Undo delete"))
        self.undo.setVisible(self._store.games.last_deleted() is not None)
        self.list.show_some(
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

    def _entry(self, game: Summary) -> Entry:
        kind = self._kinds[game.game]
        title = f"{kind.lid.title()} · {when(game.played)}"
        if game.hinted:
            title += " · " + tr("with hints")
        deeds = [
            Deed(
                tr("Result") if game.finished else tr("Continue"),
                partial(self.opened.emit, game.id),
            ),
            Deed(tr("Step through"), partial(self.reviewed.emit, game.id)),
            Deed(tr("Delete"), partial(self._delete, game.id), "bin"),
        ]
        return Entry(title, _scores(game), partial(_draw_badge, kind), deeds)

    def _choose_game(self, game: str | None) -> None:
        self.game, self.list.page = game, 0
        self.refresh()

    def _delete(self, game_id: str) -> None:
        self._store.games.delete(game_id)
        self.refresh()
        announce(self, tr("Deleted. You can undo that."))

    def _undo(self) -> None:
        if game_id := self._store.games.last_deleted():
            self._store.games.undo_delete(game_id)
        self.refresh()


class Leaderboard(TitledScreen):
    def __init__(
        self, window: QWidget, store: Store, kinds: Sequence[GameKind], game: str | None
    ) -> None:
        super().__init__(window, "wood")
        self._store, self._kinds = store, kinds
        played = [kind for kind in kinds if store.history.leaderboard(kind.rules.name)]
        self._kind = next((k for k in kinds if k.rules.name == game), (played or kinds)[0])
        self.games = Choice(self)
        self.list = PagedList(self)
        self.games.chosen.connect(self._choose)

    def fill(self) -> None:
        self.name(tr("Leaderboard"), tr("Wins count in games of two or more players."))
        self.games.offer(tr("Game"), [(kind, kind.lid.title()) for kind in self._kinds], self._kind)
        standings = self._store.history.leaderboard(self._kind.rules.name)
        self.list.show_all(
            [_standing(place, each) for place, each in enumerate(standings, 1)],
            tr("Finish a game under your own names, and the winners appear here."),
        )

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(960), 860))
        area.top(target(), px(10)).centred(w=px(440)).put(self.games)
        area.put(self.list)

    def _choose(self, kind: GameKind) -> None:
        self._kind = kind
        self.refresh()


def _standing(place: int, standing: Standing) -> Entry:
    parts = []
    if standing.best is not None:
        parts += [
            tr("%n game(s)", None, standing.games),
            tr("best score {points}").format(points=signed(standing.best)),
        ]
    if standing.solo_best is not None:
        parts.append(tr("best solo score {points}").format(points=signed(standing.solo_best)))
    player = standing.player
    picture = avatar_picture(player, crowned=place == 1 and standing.wins > 0)
    wins = tr("%n win(s)", None, standing.wins)
    return Entry(f"{place}. {player.name}", " · ".join(parts), picture, figure=wins)


def _scores(game: Summary) -> Rich:
    """The leaders, for as many as there is room, with the winners in the accent colour."""
    seats = sorted(game.seats, key=lambda seat: (not seat.won, seat.gone, -seat.score))
    pieces, room = [], _ROOM
    for shown, seat in enumerate(seats):
        room -= len(seat.player.name) + 6
        if room < 0 and shown:
            others = len(seats) - shown
            pieces.append((" · " + tr("%n more", "players", others), ""))
            break
        pieces += [
            (" · " * bool(shown), ""),
            (f"{seat.player.name} {signed(seat.score)}", "^" * seat.won),
        ]
    return Rich(tuple(pieces))


def _draw_badge(kind: GameKind, painter: QPainter, area: Area) -> None:
    fill(painter, area, px(12), getattr(colour, kind.lid.ground)[0])
    kind.badge(painter, area.inset(area.w * 0.18))

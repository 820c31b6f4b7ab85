"""What lies behind More: players, the family's own pieces, codes, files, backups and About."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Protocol

from game.code import GameCode, parse_code
from game.core import record
from game.core.players import NameFault, Player
from game.storage import backup_file
from ui.controllers.services import Services
from ui.flows.asides import Asides
from ui.flows.files import Files
from ui.i18n import tr
from ui.views.about import About, Terms
from ui.views.editor import Editor
from ui.views.games import GameKind, Tool
from ui.views.more import Door, More
from ui.views.notice import Answer
from ui.views.people import People
from ui.views.prompt import Prompt
from ui.widgets import art
from ui.widgets.entry_row import Deed
from ui.widgets.text_field import name_hint
from ui.window import Window


class Games(Protocol):
    def open_file(self, path: Path) -> None: ...
    def use_code(self, code: GameCode) -> None: ...


class Cupboard:
    def __init__(
        self,
        window: Window,
        services: Services,
        asides: Asides,
        files: Files,
        kinds: Sequence[GameKind],
        games: Games,
    ) -> None:
        self._window, self._services, self._asides, self._files = window, services, asides, files
        self._store, self._kinds, self._games = services.store, kinds, games

    def open(self) -> None:
        about = Answer(lambda: tr("About"), self._about)
        self._asides.open(More(self._window, lambda: tr("More"), self._doors, about))

    def restore(self, path: Path) -> None:
        added = self._store.restore(path)
        self._services.settings.reload()
        self._asides.tell(
            lambda: tr("Restored"),
            lambda: tr(
                "Added to what was here. Games: {games}. Players: {players}. Family words: {words}."
            ).format(games=added.games, players=added.players, words=added.words),
        )

    def _doors(self) -> list[Door]:
        files = self._files
        return [
            Door(
                tr("Players"),
                tr("Rename, merge or remove them."),
                "wood",
                art.draw_players,
                self._players,
            ),
            *(
                Door(
                    tool.title, tool.text, kind.lid.ground, tool.picture, partial(self._edit, tool)
                )
                for kind in self._kinds
                for tool in kind.editors()
            ),
            Door(
                tr("Game code"),
                tr("Play the same luck as a relative."),
                "night",
                art.dice_picture("PLK7"),
                self._ask_for_code,
            ),
            Door(
                tr("Open a file"),
                tr("A game that someone has shared."),
                "wood",
                art.icon_picture("file"),
                lambda: files.pick(tr("Open a file"), record.SUFFIX, self._games.open_file),
            ),
            Door(
                tr("Back up"),
                tr("Everything, in one file."),
                "wood",
                art.icon_picture("out"),
                self._back_up,
            ),
            Door(
                tr("Restore"),
                tr("Add a backup to what is here."),
                "wood",
                art.icon_picture("in"),
                lambda: files.pick(tr("Restore"), backup_file.SUFFIX, self.restore),
            ),
        ]

    def _about(self) -> None:
        about = self._asides.open(About(self._window))
        about.terms_wanted.connect(lambda credit: self._asides.open(Terms(self._window, credit)))

    def _edit(self, tool: Tool[Editor]) -> None:
        files, editor = self._files, tool.screen(self._window, self._services)
        editor.load.clicked.connect(lambda: files.pick(tr("Import"), editor.suffix, editor.read))
        editor.save.clicked.connect(
            lambda: files.place(tr("Export"), editor.file_name, editor.suffix, editor.write)
        )
        self._asides.open(editor)

    def _back_up(self) -> None:
        name = f"kitchen-table-{date.today()}"
        self._files.place(tr("Back up"), name, backup_file.SUFFIX, self._store.back_up)

    def _ask_for_code(self) -> None:
        def submit(typed: str) -> str | None:
            if code := parse_code(typed):
                self._games.use_code(code)
                return None
            return tr("That is not a game code. Look for a slip in it.")

        def text() -> str:
            return tr(
                "Type the code that you were given. Capitals, spaces and dashes don't matter."
            )

        self._asides.open(Prompt(self._window, lambda: tr("Game code"), text, submit))

    def _players(self) -> None:
        def deeds(player: Player) -> list[Deed]:
            merge = [Deed(tr("Merge"), partial(self._merge, player))] * (
                len(self._store.players.all()) > 1
            )
            rename = Deed(tr("Rename"), partial(self._rename, player))
            return [rename, *merge, Deed(tr("Remove"), partial(self._remove, player))]

        self._asides.open(
            People(self._window, lambda: tr("Players"), self._store.players.all, deeds)
        )

    def _rename(self, player: Player) -> None:
        def submit(typed: str) -> str | None:
            fault = self._store.players.rename(player.name, typed)
            if fault is NameFault.REPEATED:
                return tr("That name is taken. If they are one person, use Merge.")
            if not fault:
                self._window.pop()
            return name_hint(fault)

        prompt = Prompt(
            self._window,
            lambda: tr("Rename"),
            lambda: tr("The new name shows in all their games."),
            submit,
        )
        prompt.field.setText(player.name)
        self._asides.open(prompt)

    def _merge(self, player: Player) -> None:
        def confirm(into: Player) -> None:
            self._window.pop()
            self._asides.confirm(
                lambda: tr("Merge these two?"),
                lambda: tr("{name} becomes {other} in every game. This can't be undone.").format(
                    name=player.name, other=into.name
                ),
                Answer(
                    lambda: tr("Merge"), lambda: self._store.players.merge(player.name, into.name)
                ),
            )

        self._asides.pick_player(
            lambda: tr("{name} is the same person as…").format(name=player.name),
            [other for other in self._store.players.all() if other.name != player.name],
            confirm,
        )

    def _remove(self, player: Player) -> None:
        self._asides.confirm(
            lambda: tr("Remove {name}").format(name=player.name),
            lambda: tr("Their games stay in the history, but they leave the leaderboard for good."),
            Answer(lambda: tr("Remove"), lambda: self._store.players.remove(player.name)),
        )

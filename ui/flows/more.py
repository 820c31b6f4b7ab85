"""What lies behind More: players, the family's own pieces, codes, files, backups and About."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from game.code import parse_code
from game.core import record
from game.core.players import NameFault, Player
from game.storage.backup import backup_file
from game.storage.backup.reconcile import Restored
from ui.flows.flow import Flow
from ui.flows.importing import preview_import
from ui.i18n import tr
from ui.views.game_screens import Tool
from ui.views.more.about import About, Terms
from ui.views.more.editor import Editor
from ui.views.more.more import More
from ui.views.more.people import People
from ui.views.prompt import Prompt
from ui.widgets.controls.action import Action
from ui.widgets.controls.picture_tile import tile
from ui.widgets.controls.plain_keys import take_plain_keys
from ui.widgets.controls.text_field import name_hint
from ui.widgets.drawing.art import dice_picture, draw_players, icon_picture


class MoreFlow(Flow):
    def open(self) -> None:
        about = Action(lambda: tr("About"), self._about)
        self._questions.open(More(self._window, lambda: tr("More"), self._actions, about))

    def restore(self, path: Path) -> None:
        self._files.write(
            lambda: tr("Restoring…"),
            lambda progress: self._store.restore(path, progress),
            self._restored,
        )

    def _restored(self, added: Restored) -> None:
        self._services.settings.reload()
        self._questions.tell(
            lambda: tr("Restored"),
            lambda: tr(
                "Added to what was here. Games: {games}. Players: {players}. Family words: {words}."
            ).format(games=added.games, players=added.players, words=added.words),
        )

    def _actions(self) -> list[Action]:
        code = tr("Play the same luck as a relative.")
        shared = tr("A game that someone has shared.")
        open_ = partial(self._files.pick, tr("Open a file"), record.SUFFIX, self._games.open_file)
        restore = partial(self._files.pick, tr("Restore"), backup_file.SUFFIX, self.restore)
        editors = [
            tile(tool.title, tool.text, tool.picture, partial(self._edit, tool), game.tile.ground)
            for game in self._games.all_screens
            for tool in game.editors()
        ]
        return [
            tile(tr("Players"), tr("Rename, merge or remove them."), draw_players, self._players),
            *editors,
            tile(tr("Game code"), code, dice_picture("PLK7"), self._ask_for_code, "night"),
            tile(tr("Open a file"), shared, icon_picture("file"), open_),
            tile(tr("Back up"), tr("Everything, in one file."), icon_picture("out"), self._back_up),
            tile(tr("Restore"), tr("Add a backup to what is here."), icon_picture("in"), restore),
        ]

    def _about(self) -> None:
        about = self._questions.open(About(self._window))
        about.terms_wanted.connect(lambda credit: self._questions.open(Terms(self._window, credit)))

    def _edit(self, tool: Tool[Editor[Any]]) -> None:
        files, editor = self._files, tool.screen(self._window, self._services)
        preview = partial(preview_import, self._games, editor)
        editor.load.clicked.connect(lambda: files.pick(tr("Import"), editor.suffix, preview))
        editor.save.clicked.connect(
            lambda: files.place(
                tr("Export"), editor.file_name, editor.suffix, lambda path, _: editor.write(path)
            )
        )
        self._questions.open(editor)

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

        prompt = Prompt(self._window, lambda: tr("Game code"), text, submit)
        take_plain_keys(prompt.field)
        self._questions.open(prompt)

    def _players(self) -> None:
        def actions(player: Player) -> list[Action]:
            others = len(self._store.players.all()) > 1
            merge = [Action(tr("Merge"), partial(self._merge, player))] if others else []
            rename = Action(tr("Rename"), partial(self._rename, player))
            return [rename, *merge, Action(tr("Remove"), partial(self._remove, player))]

        self._questions.open(
            People(self._window, lambda: tr("Players"), self._store.players.all, actions)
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
        self._questions.open(prompt)

    def _merge(self, player: Player) -> None:
        def confirm(into: Player) -> None:
            self._window.pop()
            self._questions.confirm(
                lambda: tr("Merge these two?"),
                lambda: tr("{name} becomes {other} in every game. This can't be undone.").format(
                    name=player.name, other=into.name
                ),
                Action(
                    lambda: tr("Merge"), lambda: self._store.players.merge(player.name, into.name)
                ),
            )

        self._questions.pick_player(
            lambda: tr("{name} is the same person as…").format(name=player.name),
            [other for other in self._store.players.all() if other.name != player.name],
            confirm,
        )

    def _remove(self, player: Player) -> None:
        self._questions.confirm(
            lambda: tr("Remove {name}").format(name=player.name),
            lambda: tr("Their games stay in the history, but they leave the leaderboard for good."),
            Action(lambda: tr("Remove"), lambda: self._store.players.remove(player.name)),
        )

"""A file's way into an editor: it is read, shown, and only then taken."""

from functools import partial
from pathlib import Path
from typing import Any

from game.files.reading import Reading
from ui.flows.flow import Games
from ui.i18n import tr
from ui.views.more.editor import Editor
from ui.views.more.import_preview import ImportPreview
from ui.window import Window


def open_editor(window: Window) -> Editor[Any] | None:
    """The editor that is on top, or under nothing but previews."""
    screen = next(one for one in reversed(window.screens) if not isinstance(one, ImportPreview))
    return screen if isinstance(screen, Editor) else None


def preview_import(games: Games, editor: Editor[Any], path: Path) -> None:
    window, files = games.window, games.files

    def show(reading: Reading[Any]) -> None:
        preview = ImportPreview(window, editor.ground, path.name, reading, editor.describe)
        preview.take.clicked.connect(lambda: keep(preview.reading.taken))
        games.questions.open(preview)

    def keep(taken: object) -> None:
        files.write(lambda: tr("Saving…"), partial(editor.keep, taken), take)

    def take(kept: object) -> None:
        window.pop()
        editor.take(kept)
        window.top.refresh()

    files.read(partial(editor.read, path), show)

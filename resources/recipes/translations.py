"""Brings the .ts files up to date with the source, and compiles them.

Run it after changing a string, fill in what is new with Qt Linguist, and run it again.
"""

import subprocess
from pathlib import Path
from typing import Final

import PySide6

from resources import resource

FOLDER: Final = resource("translations")
_SOURCE: Final = FOLDER.parents[1] / "ui"
_LANGUAGES: Final = ("en", "pl", "vi")


def update(folder: Path) -> None:
    sources = sorted(map(str, _SOURCE.rglob("*.py")))
    for language in _LANGUAGES:
        strings = str(folder / f"{language}.ts")
        # The source is English, so its file needs only the plural forms.
        options = ["-pluralonly"] if language == "en" else []
        options += ["-no-obsolete", "-locations", "none", "-target-language", language]
        options += ["-disable-heuristic", "similartext"]
        _run("lupdate", *sources, *options, "-ts", strings)
        _run("lrelease", strings)
    # Qt's own dialogs. Their strings are not in our source, so lupdate would drop them all.
    for dialogs in sorted(folder.glob("qt_*.ts")):
        _run("lrelease", str(dialogs))


def _run(tool: str, *arguments: str) -> None:
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    update(FOLDER)

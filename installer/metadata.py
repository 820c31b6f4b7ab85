"""Prints what a build script needs to know: `python -m installer.metadata requirements|notices`."""

import sys
import textwrap
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from typing import Final

from resources import resource
from resources.credits import credits

ROOT: Final = Path(__file__).parents[1]

_PREFACE: Final = (
    "Kitchen Table is free software. It is made with the works listed here, each under its own "
    "licence; not every package holds all of them. The word lists are adapted from their sources "
    "and are offered under CC BY-SA 4.0.",
    "The libraries under a GNU licence are separate files, which this project has not changed. "
    "You may replace them with your own versions, and study and debug the program to that end.",
    "Portions of this software are copyright © The FreeType Project (www.freetype.org). All "
    "rights reserved.",
)


def requirements() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return "".join(f"{line}\n" for line in project["dependencies"])


def notices() -> str:
    """Every credit, and then each licence's text once."""
    parts = [textwrap.fill(paragraph, 79) for paragraph in _PREFACE]
    for credit in credits():
        lines = [
            credit.name,
            f"  Copyright © {credit.holder}",
            f"  Licence: {credit.licence}",
            f"  Text: {', '.join(map(_title, credit.texts))}",
        ]
        parts.append("\n".join(lines + [f"  Source code: {credit.source}"] * bool(credit.source)))
    for text in dict.fromkeys(text for credit in credits() for text in credit.texts):
        parts += [f"{'#' * 79}\n{_title(text)}\n{'#' * 79}", text.read_text(encoding="utf-8")]
    return "\n\n".join(parts)


def _title(text: Path) -> str:
    return text.relative_to(resource()).as_posix()


if __name__ == "__main__":
    writers = {"requirements": requirements, "notices": notices}
    parser = ArgumentParser()
    parser.add_argument("what", choices=writers)
    sys.stdout.buffer.write(writers[parser.parse_args().what]().encode())

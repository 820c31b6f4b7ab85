"""Renders every screen to PNG files: `python -m tests.ui.trials.gallery FOLDER`.

With no other option it does each size in each language, and lists what doesn't fit.
"""

import os
import re
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette

from tests.ui.scenes.tours import TOURS
from tests.ui.support.family import Family
from tests.ui.support.fit import misfits
from ui.i18n import WINDOW_LANGUAGES
from ui.startup.application import application

# The size in pixels, and how many of them make one of Qt's.
SIZES = {"1024x530": 1, "1366x700": 1, "3840x2160": 2}


def points(size):
    return tuple(int(side) // SIZES[size] for side in size.split("x"))


def render(folder, size, languages, settings, dark, only, pattern):
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR=str(SIZES[size]))
    qt = application()
    if dark:
        qt.styleHints().setColorScheme(Qt.ColorScheme.Dark)
        qt.setPalette(QPalette(QColor("#303030"), QColor("#181818")))
    faults = pictures = 0
    for language in languages:
        place = folder / "-".join([size, language, *settings, *["dark"] * dark])
        place.mkdir(parents=True, exist_ok=True)
        for tour in [tour for tour in TOURS if only in (None, tour.__name__)]:
            family = Family(points(size), language)
            for setting in settings:
                family.settings.set(setting, True)
            for scene in filter(pattern.search, tour(family)):
                family.settle()
                pictures += 1
                family.window.grab().save(str(place / f"{scene}.png"), quality=80)
                for fault in misfits(family.window):
                    faults += 1
                    print(f"{place.name} {scene}: {fault}")
            family.go_away()
    print(f"{size}: {pictures} in {folder}")
    return faults > 0 or not pictures


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", choices=SIZES)
    parser.add_argument("--language", choices=WINDOW_LANGUAGES)
    parser.add_argument(
        "--on", action="append", default=[], choices=["large_text", "high_contrast"]
    )
    parser.add_argument("--dark", action="store_true", help="as under a dark system theme")
    parser.add_argument("--tour", choices=[tour.__name__ for tour in TOURS])
    parser.add_argument(
        "--scene",
        type=re.compile,
        default="",
        metavar="PATTERN",
        help="only those whose name holds this regular expression; quicker with --tour",
    )
    options = parser.parse_args()
    if options.size:
        languages = [options.language] if options.language else WINDOW_LANGUAGES
        chosen = options.on, options.dark, options.tour, options.scene
        return render(options.folder, options.size, languages, *chosen)
    # The scale is fixed when Qt starts, so each size needs a process of its own.
    again = [sys.executable, "-m", "tests.ui.trials.gallery", *sys.argv[1:], "--size"]
    return max(subprocess.run([*again, size]).returncode for size in SIZES)


if __name__ == "__main__":
    sys.exit(main())

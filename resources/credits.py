"""Whose work is in the program, and on what terms: for the About screen and the packages."""

from pathlib import Path
from typing import Final, Literal, NamedTuple

from resources import resource

Purpose = Literal[
    "game", "window", "runtime", "spelling", "words", "font", "bots", "data", "phones", "setup"
]


class Credit(NamedTuple):
    name: str
    licence: str
    holder: str
    purpose: Purpose
    texts: tuple[Path, ...]
    # Where its source code is, if the licence asks that users be told.
    source: str = ""


_LGPL_2: Final = "licences/lgpl-2.1.txt"
_GPL_3: Final = "licences/gpl-3.0.txt"
_LGPL_3: Final = f"licences/lgpl-3.0.txt {_GPL_3}"
_PCRE2: Final = "licences/pcre2.txt"
_APACHE: Final = "words/licences/apache-2.0.txt"
_SCOWL: Final = "words/licences/scowl.txt"
_WORDS: Final = "words/CREDITS.md"


def credits() -> list[Credit]:
    """Everything that any of the packages holds or loads, this project first."""
    return [
        _credit("Kitchen Table", "MIT", "The Kitchen Table developers", "game",
                "licences/kitchen-table.txt"),
        _credit("Qt", "LGPL-3.0", "The Qt Company Ltd. and other contributors", "window",
                _LGPL_3, "https://download.qt.io/archive/qt/"),
        _credit("PySide6", "LGPL-3.0", "The Qt Company Ltd.", "window",
                _LGPL_3, "https://download.qt.io/official_releases/QtForPython/"),
        _credit("FreeType, HarfBuzz, ICU, libpng", "FTL, MIT, BSD, libpng",
                "The FreeType Project, Unicode, Inc. and others", "window",
                f"licences/qt-parts.txt {_PCRE2}"),
        _credit("Python", "PSF-2.0", "Python Software Foundation and others", "runtime",
                "licences/python.txt licences/python-parts.txt"),
        _credit("Enchant", "LGPL-2.1-or-later", "Dom Lachowicz, Reuben Thomas", "spelling",
                _LGPL_2, "https://github.com/rrthomas/enchant"),
        _credit("pyenchant", "LGPL-2.1-or-later", "Ryan Kelly and contributors", "spelling",
                _LGPL_2, "https://github.com/pyenchant/pyenchant"),
        _credit("Hunspell", "LGPL-2.1-or-later", "László Németh, Kevin Hendricks", "spelling",
                _LGPL_2, "https://github.com/hunspell/hunspell"),
        _credit("GLib", "LGPL-2.1-or-later", "The GLib contributors", "spelling",
                _LGPL_2, "https://download.gnome.org/sources/glib/"),
        _credit("libiconv, libintl", "LGPL-2.1-or-later", "Free Software Foundation, Inc.",
                "spelling", _LGPL_2, "https://ftp.gnu.org/gnu/"),
        _credit("PCRE2", "BSD-3-Clause", "University of Cambridge, Zoltán Herczeg", "spelling",
                _PCRE2),
        _credit("Hunspell pl_PL (SJP.PL)", "Apache-2.0", "Marek Futrega and contributors",
                "spelling", _APACHE),
        _credit("Hunspell en_US (SCOWL)", "SCOWL", "Kevin Atkinson and others", "spelling",
                _SCOWL),
        _credit("Hunspell en_GB", "LGPL",
                "David Bartlett, Brian Kelk, Andrew Brown, Marco A.G. Pinto", "spelling",
                f"{_LGPL_2} {_SCOWL}", "https://github.com/LibreOffice/dictionaries"),
        _credit("SGJP", "BSD-2-Clause", "Marcin Woliński, Zygmunt Saloni and others", "words",
                f"words/licences/sgjp.txt {_WORDS}"),
        _credit("SJP.PL", "CC-BY-4.0", "Marek Futrega and contributors", "words",
                f"words/licences/cc-by-4.0.txt {_WORDS}"),
        _credit("WordNet 3.0", "WordNet", "Princeton University", "words",
                f"words/licences/wordnet.txt {_WORDS}"),
        _credit("SCOWL", "SCOWL", "Kevin Atkinson and others", "words", f"{_SCOWL} {_WORDS}"),
        _credit("FreeDict, WikDict", "CC-BY-SA-3.0", "Karl Bartel and Wiktionary's contributors",
                "words", f"words/licences/cc-by-sa-3.0.txt {_WORDS}"),
        _credit("Open Multilingual Wordnet", "CC-BY-SA-3.0",
                "Francis Bond, Ryan Foster and Wiktionary's contributors", "words",
                f"words/licences/cc-by-sa-3.0.txt {_WORDS}"),
        _credit("plWordNet", "plWordNet", "Wrocław University of Technology", "words",
                f"words/licences/plwordnet.txt {_WORDS}"),
        _credit("wordfreq", "CC-BY-SA-4.0", "Robyn Speer", "words", _WORDS),
        _credit("Nunito", "OFL-1.1", "The Nunito Project Authors", "font", "fonts/Nunito-OFL.txt"),
        _credit("Andika", "OFL-1.1", "SIL International", "font", "fonts/Andika-OFL.txt"),
        _credit("NumPy, OpenBLAS", "BSD-3-Clause", "NumPy Developers and others", "bots",
                f"licences/numpy.txt {_LGPL_2}"),
        _credit("msgspec", "BSD-3-Clause", "Jim Crist-Harif", "data", "licences/msgspec.txt"),
        _credit("platformdirs", "MIT", "The platformdirs developers", "data",
                "licences/platformdirs.txt"),
        _credit("chardet", "0BSD", "Dan Blanchard", "data", "licences/chardet.txt"),
        _credit("tqdm", "MPL-2.0, MIT", "Casper da Costa-Luis and contributors", "runtime",
                "licences/tqdm.txt licences/mpl-2.0.txt", "https://github.com/tqdm/tqdm"),
        _credit("websockets", "BSD-3-Clause", "Aymeric Augustin and contributors", "phones",
                "licences/websockets.txt"),
        _credit("Segno", "BSD-3-Clause", "Lars Heuer", "phones", "licences/segno.txt"),
        _credit("appnope", "BSD-2-Clause", "Min Ragan-Kelley", "phones", "licences/appnope.txt"),
        _credit("wakepy, Jeepney", "MIT", "Niko Föhr, Thomas Kluyver", "phones",
                "licences/wakepy.txt licences/jeepney.txt"),
        _credit("libgcc, libstdc++, libgfortran", "GPL-3.0 with GCC exception",
                "Free Software Foundation, Inc.", "runtime",
                f"licences/gcc-exception.txt {_GPL_3}", "https://ftp.gnu.org/gnu/gcc/"),
        _credit("winpthreads", "MIT, BSD-3-Clause", "The mingw-w64 project, Lockless Inc.",
                "runtime", "licences/winpthreads.txt"),
        _credit("Visual C++ Runtime", "Microsoft", "Microsoft Corporation", "runtime",
                "licences/visual-cpp-runtime.txt"),
        # Its start-up program may be passed on freely; the Apache licence is its run-time hooks'.
        _credit("PyInstaller", "Apache-2.0", "PyInstaller Development Team", "setup", _APACHE),
        _credit("NSIS", "Zlib, CPL-1.0", "Nullsoft and contributors", "setup", "licences/nsis.txt"),
    ]  # fmt: skip


def _credit(
    name: str, licence: str, holder: str, purpose: Purpose, texts: str, source: str = ""
) -> Credit:
    return Credit(name, licence, holder, purpose, tuple(map(resource, texts.split())), source)

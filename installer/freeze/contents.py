"""What goes into the frozen program, and what is left out."""

import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Final

from installer.metadata import ROOT

# The libraries' optional imports. Without ssl and _hashlib no OpenSSL is needed: hashlib then
# uses Python's own code.
UNUSED_MODULES: Final = (
    "_hashlib", "_ssl", "ssl", "curses", "doctest", "ftplib", "multiprocessing",
    "pdb", "pydoc", "readline", "setuptools", "tkinter", "unittest", "xmlrpc", "yaml", "PIL",
    "numpy.f2py", "numpy.testing", "resources.recipes", "colorama",
)  # fmt: skip

QT_LIBRARIES: Final = {
    "Core", "Gui", "Widgets", "Multimedia", "Network", "PrintSupport", "Test", "TextToSpeech",
    # What those and the plug-ins link to.
    "Concurrent", "DBus", "OpenGL", "Svg", "WaylandClient", "XcbQpa",
}  # fmt: skip

# QAudioSink needs no multimedia plug-in, so FFmpeg stays out.
_QT_PLUGINS: Final = (
    "platforms/*qxcb.*", "platforms/*qwayland.*", "platforms/qwindows.*", "platforms/*qcocoa.*",
    "platforms/*qoffscreen.*",
    # Dead keys, and Vietnamese input.
    "platforminputcontexts/*compose*", "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*", "printsupport/*",
    # Each system's voices, and not the tests' "mock".
    *(f"texttospeech/*_{engine}.*" for engine in ("speechd", "winrt", "sapi", "darwin")),
    "wayland-decoration-client/*", "wayland-shell-integration/*xdg-shell*",
)  # fmt: skip

_UNUSED_FILES: Final = re.compile(
    # FFmpeg and software OpenGL; OpenSSL; the C runtime that Windows 10 has already.
    r"(lib)?(av(codec|format|util)|sw(resample|scale))\b|opengl32sw"
    r"|lib(ssl|crypto)\b|api-ms-win-|ucrtbase\."
    # Qt uses Windows' own ICU. Under Wine, PyInstaller finds a stand-in with empty functions.
    r"|icuuc\.dll",
    re.IGNORECASE,
)


def own_modules() -> list[str]:
    """All of them, as the game imports many only when it needs them."""
    files = [*ROOT.glob("game/**/*.py"), *ROOT.glob("ui/**/*.py"), *ROOT.glob("resources/*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def own_data() -> list[tuple[str, str]]:
    return [
        (file, folder)
        for file, folder in tree(ROOT / "resources", "resources")
        if not {"recipes", "__pycache__"} & set(Path(folder).parts) and not file.endswith(".py")
    ]


def tree(folder: Path, name: str) -> list[tuple[str, str]]:
    """Each file under a folder, with the folder in the package where it belongs."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return [(str(file), str(name / file.parent.relative_to(folder))) for file in files]


def is_wanted(destination: str) -> bool:
    """Whether a file that PyInstaller would put at this place in the package should stay."""
    path = destination.replace("\\", "/")
    name = path.rpartition("/")[2]
    if found := re.match(r"PySide6/(?:Qt/)?plugins/(.+)", path):
        return any(fnmatchcase(found[1], pattern) for pattern in _QT_PLUGINS)
    if re.match(r"PySide6/(Qt/)?translations/", path):
        return name == "qtbase_pl.qm"
    # libQt6Gui.so.6, Qt6Gui.dll, QtGui.abi3.so, QtGui.framework/…, or a link named QtGui.
    if found := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z0-9][A-Za-z0-9]*)(?:[.-]|$)", path):
        return found[1] in QT_LIBRARIES
    return not _UNUSED_FILES.match(name)


def is_debians(source: str) -> bool:
    """Whether a library is the system's, which the .deb asks apt for and doesn't carry."""
    return source.startswith(("/lib", "/usr/lib")) and "python3" not in source

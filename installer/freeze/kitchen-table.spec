"""The one PyInstaller spec for all three systems. installer/build runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

here = Path(CONF["specpath"])
sys.path.insert(0, str(here.parents[1]))

from game import __version__  # noqa: E402
from installer.freeze import contents, labels  # noqa: E402
from installer.freeze.icons import write_icon, write_side_picture  # noqa: E402
from installer.metadata import ROOT  # noqa: E402

work = Path(CONF["distpath"]).absolute().parent
linux, windows = sys.platform == "linux", sys.platform == "win32"
# The build script lays Enchant out there, except on Linux, where apt brings it.
spelling = contents.tree(work / "spelling", "spelling")

found = Analysis(
    [str(ROOT / "main.py")],
    hiddenimports=contents.own_modules(),
    datas=contents.own_data() + ([] if windows else spelling),
    excludes=list(contents.UNUSED_MODULES),
    hookspath=[str(here / "hooks")],
    runtime_hooks=[str(here / "start.py")],
)
files = [
    (destination, source, kind)
    for destination, source, kind in found.binaries + found.datas
    if contents.is_wanted(destination)
    and not (linux and kind == "BINARY" and contents.is_debians(source))
]
modules = PYZ(found.pure)


def program(name, **settings):
    return EXE(
        modules,
        found.scripts,
        name=name,
        exclude_binaries=True,
        upx=False,
        # A name of our own, so that the Windows uninstaller can safely remove the whole folder.
        contents_directory="kitchen-table-files",
        **settings,
    )


if windows:
    # The set is complete, and the analysis would add two more copies of each DLL.
    files += [(str(Path(folder, Path(file).name)), file, "DATA") for file, folder in spelling]
    looks = {
        "icon": str(write_icon(work / "icon.ico")),
        "manifest": str(ROOT / "installer" / "windows" / "program.manifest"),
    }
    write_side_picture(work / "side.bmp")
    # A Windows program either always has a console or never has one, so there is one of each.
    programs = [
        program(name, console=console, version=labels.version_data(f"{name}.exe"), **looks)
        for name, console in (("Kitchen Table", False), ("kitchen-table", True))
    ]
else:
    programs = [program("kitchen-table", console=linux)]

folder = COLLECT(*programs, files, name="kitchen-table", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Kitchen Table.app",
        icon=str(write_icon(work / "icon.icns")),
        bundle_identifier=labels.APP_ID,
        version=__version__,
        info_plist=labels.info_plist(),
    )

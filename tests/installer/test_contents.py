import ast
from pathlib import Path

import pytest
from PIL import Image

from installer.freeze import contents
from installer.freeze.icons import write_icon
from installer.metadata import ROOT, notices
from resources import resource
from resources.credits import credits


def imported_by_the_game():
    for file in (ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("ui/**/*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.slow
def test_the_game_imports_nothing_that_the_packages_leave_out():
    imported = set(imported_by_the_game())
    left_out = tuple(f"{name}." for name in contents.UNUSED_MODULES)
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []
    of_qt = {name.split(".")[1] for name in imported if name.startswith("PySide6.Qt")}
    assert {"QtWidgets"} < of_qt <= {f"Qt{name}" for name in contents.QT_LIBRARIES}


def test_every_module_is_taken_but_the_recipes():
    modules = contents.own_modules()
    assert {"game", "game.commands.cli", "ui.views.home.home", "resources.credits"} <= set(modules)
    assert not [name for name in modules if "recipes" in name or "__init__" in name]


def test_every_resource_is_taken_to_its_own_place():
    placed = {Path(folder, Path(file).name): Path(file) for file, folder in contents.own_data()}
    assert all(ROOT / place == file for place, file in placed.items())
    assert {place.parts[1] for place in placed} == {
        folder.name for folder in resource().iterdir() if folder.is_dir()
    } - {"recipes", "__pycache__"}


@pytest.mark.parametrize(
    "file",
    [
        "PySide6/Qt/lib/libQt6Multimedia.so.6",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist",
        "PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/translations/qtbase_pl.qm",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\QtTest.pyd",
        "PySide6/Qt/lib/libQt6TextToSpeech.so.6",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so",
        r"PySide6\plugins\texttospeech\qtexttospeech_winrt.dll",
        "QtCore",
        "resources/translations/qt_vi.qm",
    ],
)
def test_what_the_game_needs_stays(file):
    assert contents.is_wanted(file)


@pytest.mark.parametrize(
    "file",
    [
        "libQt6Quick.so.6",
        "libavcodec.so.61",
        "PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml",
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        # It is under the GPL alone.
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        r"PySide6\Qt6VirtualKeyboard.dll",
        r"PySide6\translations\qtbase_de.qm",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so",
        "ICUUC.dll",
        "ucrtbase.dll",
    ],
)
def test_the_rest_goes(file):
    assert not contents.is_wanted(file)


def test_the_notices_hold_every_credit_and_each_licence_once():
    written = notices()
    for credit in credits():
        assert f"{credit.name}\n  Copyright © {credit.holder}\n" in written
        assert credit.source in written
        for text in credit.texts:
            assert written.count(f"#\n\n{text.read_text(encoding='utf-8')}") == 1


def test_the_windows_icon_has_the_drawing_made_for_16_pixels(tmp_path):
    with (
        Image.open(write_icon(tmp_path / "icon.ico")) as icon,
        Image.open(resource("icon", "icon-16.png")) as drawing,
    ):
        assert {(edge, edge) for edge in (16, 32, 48, 256)} <= icon.ico.sizes()
        assert icon.ico.getimage((16, 16)).tobytes() == drawing.tobytes()


def test_the_mac_icon_can_be_written_anywhere(tmp_path):
    with Image.open(write_icon(tmp_path / "icon.icns")) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))

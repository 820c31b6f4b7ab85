"""English, Polish and Vietnamese."""

import ast
import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from game.core.players import Player
from resources.recipes import translations
from tests.game.table import ROOT
from ui import i18n

PLURAL_FORMS = {"en": 2, "pl": 3, "vi": 1}


def messages(folder, language):
    found = ElementTree.parse(folder / f"{language}.ts").iter("message")
    return {(m.findtext("source"), m.findtext("comment")): m.find("translation") for m in found}


def calls():
    for path in (ROOT / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                yield node.args


def markers(text):
    return sorted(set(re.findall(r"\{\w*\}", text))), text.count("*") % 2, text.count("^") % 2


@pytest.mark.parametrize("language", PLURAL_FORMS)
def test_no_string_is_missing_or_stale(language):
    wanted = {
        (args[0].value, args[1].value if len(args) > 1 else None): len(args) > 2 for args in calls()
    }
    if language == "en":
        wanted = {key: plural for key, plural in wanted.items() if plural}
    found = messages(translations.FOLDER, language)
    assert found.keys() == wanted.keys()
    for key, translation in found.items():
        forms = [form.text for form in translation] or [translation.text]
        assert translation.get("type") is None and all(forms), key
        assert len(forms) == (PLURAL_FORMS[language] if wanted[key] else 1), key
        assert all(markers(form) == markers(key[0]) for form in forms), key


def test_the_compiled_files_match_their_sources(tmp_path):
    copy = shutil.copytree(translations.FOLDER, tmp_path / "translations")
    translations.update(copy)
    for compiled in copy.glob("*.qm"):
        assert compiled.read_bytes() == (translations.FOLDER / compiled.name).read_bytes()


def test_points_are_counted_as_each_language_counts(family):
    def counted(language):
        family.settings.set("language", language)
        return [i18n.points_in_words(points) for points in (1, 2, 5, -22)]

    assert counted("pl") == ["1 punkt", "2 punkty", "5 punktów", "−22 punkty"]
    assert counted("en") == ["1 point", "2 points", "5 points", "−22 points"]
    assert counted("vi") == ["1 điểm", "2 điểm", "5 điểm", "−22 điểm"]


@pytest.mark.parametrize(("system", "ours"), [("pl_PL", "pl"), ("vi_VN", "vi"), ("de_DE", "en")])
def test_the_systems_language_is_the_default(family, monkeypatch, system, ours):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    family.settings.set("language", None)
    assert i18n.current_language() == ours


def test_a_stand_in_name_is_never_remembered_in_any_language(family):
    for language in i18n.WINDOW_LANGUAGES:
        family.settings.set("language", language)
        family.click(family.screen.boxes[0].together)
        family.click(family.screen.start)
        family.window.go_home()
    assert family.store.players.all() == []


def test_a_switch_takes_effect_at_once_in_mid_turn_and_leaves_the_words_alone(family):
    table = family.word_dice("SKBDFGOE~?")
    family.type("kos")
    english = family.text
    family.click("Pause", "Settings", "Language: Tiếng Việt")
    assert family.screen.title.text() == "Cài đặt"
    family.press("Escape", "Escape")
    assert family.screen is table and table.game.shown.attempt.word == "kos"
    shared = set(english.splitlines()) & set(family.text.splitlines())
    assert not [line for line in shared if re.search("[a-z]", line)]
    assert table.game.shown.options.language == "pl"


def test_a_players_own_language_takes_over_on_their_turn(family):
    players = [Player("Ola"), Player("Minh", window_language="vi")]
    table = family.lucky_box([], "123456789", players)
    spoken = []
    for square in (0, 0, 1):
        spoken.append(i18n.current_language())
        family.click(family.square(0, square), table.go)
    assert spoken == ["en", "vi", "en"] and table.pause.label == "Tạm dừng"
    family.click(table.back)
    assert i18n.current_language() == "en"


def test_settings_speak_the_current_players_language_until_another_is_chosen(family):
    table = family.word_dice(players=[Player("Minh", window_language="vi"), Player("Ola")])
    family.click(table.pause, "Cài đặt")
    assert family.screen.title.text() == "Cài đặt" and family.settings.language == "en"
    family.click("Ngôn ngữ: Polski")
    assert family.screen.title.text() == "Ustawienia"
    family.press("Escape")
    assert i18n.current_language() == "vi"


@pytest.mark.parametrize(
    ("language", "given_up"),
    [
        (
            "pl",
            r"\b[Rr]ad(a|y|ami)?\b|Szukacz|Odejdź|\b[Ll]os\b|stół (się|powie|za)|\btw(ój|oj|oi)"
            r"|^albo |brak wolnego|pole z ceną|[Ww]ydaj piorun|^Nie, z"
            # A name that is called out would need the vocative.
            r"|(^|[.!?] )\{(name|late)\}, |(Brawo|kolej), \{name\}",
        ),
        (
            "vi",
            r"\b(thẻ|kín|góp ý|thông dụng)\b|(?<!dấu )gạch(?! nối)|(?<!token )sét"
            r"|(?<!không )tính từ n|dấu móc|\bloại (một )?từ|bị loại|^hoặc |^hết (lượt|vòng)$"
            r"|bấm hết lượt|tiếng (riêng|của|khác|đó|nào)",
        ),
    ],
    ids=["pl", "vi"],
)
def test_terms_that_were_given_up_do_not_come_back(language, given_up):
    texts = ["".join(each.itertext()) for each in messages(translations.FOLDER, language).values()]
    # Polish writes Twój with a capital, which must not count.
    lowered = [text if language == "pl" else text.lower() for text in texts]
    assert [text for text in lowered if re.search(given_up, text)] == []

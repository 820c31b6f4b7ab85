"""An import is shown before it changes anything."""

import pytest
from PySide6.QtGui import QAccessible

from game.files.decks import deck_text
from game.files.dice_sets import dice_text
from game.lucky_box.deck import standard_deck
from game.word_dice.dice import bundled_dice
from ui.controllers.pieces import own_deck, own_dice
from ui.wording.skipped import omission

DICE, DECK = bundled_dice("pl")[::-1], standard_deck()[:9]


def bring(family, text, name="ours.txt"):
    (family.folder / name).write_text(text, encoding="utf-8")
    family.drop(family.folder / name)


def heard(tile_list):
    """As a screen reader has it."""
    reader = QAccessible.queryAccessibleInterface(tile_list)
    assert reader.role() is QAccessible.Role.List
    return [reader.child(at).text(QAccessible.Text.Name) for at in range(reader.childCount())]


@pytest.fixture
def words(family):
    family.click("More", "Family words", "Words: Polish")
    return family.store.family_words("pl")


@pytest.mark.parametrize(
    ("editor", "text", "stored", "expected"),
    [
        (["Family words", "Words: Polish"], "kot", lambda s: s.family_words("pl").all(), ["kot"]),
        (["Our dice", "Words: Polish"], dice_text(DICE), lambda s: own_dice(s, "pl"), DICE),
        (["Our deck"], deck_text(DECK), own_deck, DECK),
    ],
    ids=["words", "dice", "deck"],
)
def test_nothing_changes_until_the_family_agrees(family, editor, text, stored, expected):
    family.click("More", *editor)
    screen = family.screen
    for refuse in (lambda: family.click("Cancel"), lambda: family.press("Escape")):
        bring(family, f"<b>From Ola</b>\n{text}")
        assert heard(family.screen.skipped)[0] == "Line 1, a title: <b>From Ola</b>"
        assert len(heard(family.screen.taken)) == len(expected)
        refuse()
        assert family.screen is screen and not stored(family.store)
    bring(family, text)
    family.press("Return")
    assert family.screen is screen and stored(family.store) == expected


def test_the_preview_tells_new_words_from_old_and_names_skipped_columns(family, words):
    words.add("kot")
    bring(family, "słowo;kto\nkot;Ola\nbąk;Jaś")
    assert "1 new word" in family.text and "On the list already: 1." in family.text
    assert heard(family.screen.taken) == ["kot, on the list already", "bąk"]
    assert heard(family.screen.skipped) == [
        "Column 2, not needed: kto",
        "Line 1, column names: słowo;kto",
    ]


def test_a_file_with_nothing_new_has_nothing_to_add(family, words):
    bring(family, "# none yet")
    assert "0 new words" in family.text and not family.screen.take.isEnabled()


def test_a_top_line_in_doubt_can_be_read_the_other_way(family, words):
    bring(family, "Kotek, wyraz, piesek\nłąka, żółw, bąk\n")
    assert "6 new words" in family.text and "Every line of the file is used." in family.text
    family.click("The top line names columns")
    assert "Passed over: 3" in family.text and family.pieces("The top line is words too")
    family.click("Add")
    assert words.all() == ["żółw"]


def test_files_dropped_together_are_each_shown(family, words):
    bring(family, "kot", "one.txt")
    bring(family, "bąk", "two.txt")
    family.click("Add", "Add")
    assert words.all() == ["bąk", "kot"]


def test_a_long_list_is_gone_through_by_keyboard(family, words):
    bring(family, "\n".join(f"ko{a}{b}" for a in "abcdefghijklmnop" for b in "abcdefghijklmnop"))
    taken = family.screen.taken
    family.press("Tab", "Tab", "Tab")
    assert taken.hasFocus()
    family.press("End")
    assert taken.currentIndex().data() == "kopp"
    assert taken.viewport().rect().contains(taken.visualRect(taken.currentIndex()))
    family.press("Tab")
    assert family.screen.cancel.hasFocus()
    family.press("Backtab", "Return")
    assert len(words.all()) == 256


def test_garbled_letters_get_advice_and_polish_faces_an_explanation(family, words):
    (family.folder / "mixed.txt").write_bytes("żółw\n".encode() + "źrebię".encode("cp1250"))
    family.drop(family.folder / "mixed.txt")
    assert omission(family.screen.reading, 0)[:2] == ("Line 1", "odd letters: not UTF-8?")
    family.click("Cancel", "Back", "Our dice")
    family.write(family.screen.rows[0].field, "ą")
    assert "Ą is A and ~" in family.text

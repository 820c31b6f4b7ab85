"""Games, words, dice and decks on their way in and out."""

import pytest
from PySide6 import QtPrintSupport
from PySide6.QtGui import QGuiApplication
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog

from game.core import record
from game.core.errors import ENGLISH, BadInput, Cause
from game.core.players import Player
from game.files.decks import preview_deck
from game.lucky_box.cards import Bonus
from game.lucky_box.deck import standard_deck
from game.words.referee import Verdict
from tests.systems import with_qts_print_dialog
from tests.ui.scenes.tours import lucky_box_until, show_result, word_dice_after
from tests.ui.support.family import Family
from ui.widgets.controls.plain_keys import PLAIN_HINTS
from ui.wording.refusals import refusal

# Qt's offscreen platform says this of every dialog and raised window; a real one doesn't.
pytestmark = pytest.mark.qt_log_ignore(
    r"^This plugin does not support (propagateSizeHints|raise)\("
)

AWKWARD = [Player("<b>&Ola</b>"), Player("Nguyễn Łucja")]


def pdf_text(path):
    document = QPdfDocument()
    document.load(str(path))
    text = " ".join(document.getAllText(page).text() for page in range(document.pageCount()))
    document.close()
    return " ".join(text.split())


@pytest.mark.parametrize("how", ["dialog", "drop", "argument"])
def test_an_exported_game_opens_and_goes_on(family, tmp_path, how):
    family.word_dice("SKBDFGOE~?", AWKWARD)
    family.click("Pause", "Share", "Save as a file")
    family.choose_file(tmp_path / "evening")
    path = tmp_path / "evening.ktgame"
    assert str(path) in family.text
    family.window.go_home()
    family.click("History")
    family.click(family.screen.list.rows[0].buttons[-1], "Back")
    if how == "dialog":
        family.click("More", "Open a file")
        family.choose_file(path)
    elif how == "drop":
        family.drop(path)
    else:
        family.app.welcome(path)
    family.click("Go on")
    assert "<b>&Ola</b>, make a Polish noun" in family.text
    assert family.store.history.count() == 1


def test_ones_own_file_opens_the_game_as_it_now_stands(family, tmp_path):
    family.word_dice("SKBDFGOE~?")
    family.click("Pause", "Share", "Save as a file")
    family.choose_file(tmp_path / "evening")
    family.click("OK", "Done", "Go on")
    family.type("kos")
    family.click("End turn")
    family.drop(tmp_path / "evening.ktgame")
    family.click("Go on")
    assert (family.store.history.count(), family.game.match.state.scores) == (1, (5, 0))


def test_restoring_a_game_that_lies_on_the_table_keeps_the_restored_moves(family, tmp_path):
    family.word_dice("SKBDFGOE~?")
    family.store.back_up(tmp_path / "early.ktbackup")
    family.type("kos")
    family.click("End turn")
    family.store.back_up(tmp_path / "late.ktbackup")
    other = Family()
    try:
        other.drop(tmp_path / "early.ktbackup")
        other.click("OK", "Word Dice: Continue", "Go on")
        other.drop(tmp_path / "late.ktbackup")
        other.click("OK", "Word Dice: Continue", "Go on")
        assert other.game.shown.scores == (5, 0)
    finally:
        other.go_away()


def test_deleting_the_whole_deck_can_be_undone_another_day(family):
    family.click("More", "Our deck", "Add a card", "Add a card", "Delete all")
    family.restart()
    family.click("More", "Our deck", "Undo")
    assert "Card 1 of 2" in family.text


def test_a_wrong_file_names_its_fault_and_leaves_the_table_as_it_was(family, tmp_path):
    screen = family.word_dice("SKBDFGOE~?")
    (tmp_path / "new.ktgame").write_text('{"format": 4}')
    family.drop(tmp_path / "new.ktgame")
    assert "new.ktgame: It is from a newer Kitchen Table" in family.text
    family.click("OK")
    assert family.screen is screen and family.store.history.count() == 1


@pytest.mark.parametrize("language", ["en", "pl", "vi"])
def test_every_cause_of_bad_input_has_words_in_every_language(family, language):
    family.settings.set("language", language)
    for cause in Cause:
        fields = [part.split("}")[0].split("!")[0] for part in ENGLISH[cause].split("{")[1:]]
        words = refusal(BadInput(cause, line=7, **dict.fromkeys(fields, "{x}")))
        assert "7: " in words


def test_a_backup_carries_everything_to_another_laptop(family, tmp_path):
    family.store.family_words("pl").add("żułw")
    family.word_dice("SKBDFGOE~?", AWKWARD)
    family.type("kos")
    family.click("Back", "More", "Back up")
    family.choose_file(tmp_path / "all")
    other = Family()
    try:
        other.click("More", "Restore")
        other.choose_file(tmp_path / "all.ktbackup")
        assert "Games: 1. Players: 2. Family words: 1." in other.text
        other.click("OK", "Back", "Word Dice: Continue", "Go on")
        assert other.game.shown.attempt.word == "kos"
    finally:
        other.go_away()


@pytest.mark.parametrize("game", ["Word Dice", "Lucky Box"])
def test_a_game_code_gives_a_relative_the_same_luck(family, game):
    family.click(f"{game}: Play together", *["Words: Polish"] * (game == "Word Dice"), "Start")
    family.move()
    luck = family.game.match.events[0]
    family.click("Pause", "Share", "Copy the code")
    code = QGuiApplication.clipboard().text()
    family.store.settings.set("options.word-dice", {"language": "en"})
    family.window.go_home()
    family.click("More", "Game code")
    assert family.screen.field.inputMethodHints() == PLAIN_HINTS
    family.type(code[:-2])
    family.press("Return")
    assert "not a game code" in family.text
    family.write(family.screen.field, code.lower().replace("-", " ").replace("0", "o"))
    family.press("Return")
    family.click("Start")
    family.move()
    assert family.game.match.events[0] == luck


def test_a_finished_game_is_saved_as_a_pdf_with_names_as_typed(family, tmp_path):
    match = word_dice_after(AWKWARD, 999)
    show_result(family, match)
    family.click("Share or print", "Save as PDF")
    family.choose_file(tmp_path / "sheet.pdf")
    text = pdf_text(tmp_path / "sheet.pdf")
    assert "<b>&Ola</b>" in text and "Nguyễn Łucja" in text
    assert all(turn.word in text for turn in match.state.turns if turn.word)


class SystemsPrintDialog(QDialog):
    """For those of Windows and macOS, which need a screen and a printer."""

    def __init__(self, printer, parent):
        super().__init__(parent)
        self.printer = lambda: printer


@pytest.mark.parametrize(
    "kind", [pytest.param(QPrintDialog, marks=with_qts_print_dialog), SystemsPrintDialog]
)
def test_a_finished_game_is_printed(family, tmp_path, monkeypatch, kind):
    if kind is SystemsPrintDialog:
        monkeypatch.setattr(QtPrintSupport, "QPrintDialog", kind)
        monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.NativeFormat)
    match = lucky_box_until(AWKWARD, lambda state: False)
    show_result(family, match)
    family.click("Share or print", "Print")
    dialog = family.window.findChild(kind)
    dialog.printer().setOutputFileName(str(tmp_path / "paper.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    text = pdf_text(tmp_path / "paper.pdf")
    assert "Leftover marks" in text and f" {match.state.scores[0]} " in text


@pytest.mark.parametrize(("language", "cancel"), [("pl", "Anuluj"), ("vi", "Hủy")])
def test_the_standard_buttons_speak_the_windows_language(family, language, cancel):
    family.settings.set("language", language)
    family.app.files.pick("", record.SUFFIX, print)
    buttons = family.window.findChild(QFileDialog).findChild(QDialogButtonBox)
    assert buttons.button(QDialogButtonBox.StandardButton.Cancel).text().replace("&", "") == cancel


def test_a_word_that_the_table_voted_in_can_be_kept_for_good(family):
    family.word_dice("ZLWBDFUO~?")
    family.type("żułw")
    family.click("End turn", "Yes, end it", "Accept “żułw” for 14", "Keep “żułw” for good")
    family.restart()
    family.word_dice("ZLWBDFUO~?")
    family.type("żułw")
    family.press("Return")
    assert family.game.shown.attempt.checked.verdict is Verdict.OK


def test_family_words_are_edited_imported_and_exported(family, tmp_path):
    family.click("More", "Family words", "Words: Polish")
    for word in ("Babuś", "=1+1"):
        family.write(family.screen.field, word)
        family.press("Return")
    assert "“=1+1” must be 3 to 10 letters" in family.bubble
    (tmp_path / "bad.txt").write_text("# ours\nx\n")
    family.drop(tmp_path / "bad.txt")
    assert "bad.txt, line 2: " in family.text
    (tmp_path / "good.txt").write_bytes("ŻUŁW\r\n\r\n dziadzio \r\n".encode("cp1250"))
    family.click("OK", "Import")
    family.choose_file(tmp_path / "good.txt")
    family.click("Add", "dziadzio: Delete", "Export")
    family.choose_file(tmp_path / "ours")
    assert (tmp_path / "ours.txt").read_text(encoding="utf-8-sig").split() == ["babuś", "żułw"]


def test_the_familys_own_dice_are_typed_in_and_thrown(family):
    family.click("More", "Our dice")
    family.write(family.screen.rows[0].field, "qqq")
    assert "Faces needed: 6. Found: 3." in family.text
    family.type(" q,qq")
    family.click("Back to the game's dice", "Back", "Our dice", "Undo", "Back", "Back")
    family.click("Word Dice: Practise", "Play a game", "Start", "Throw the dice")
    assert family.game.shown.throw.faces[0] == "Q"
    family.click("Back", "Play a game", "Dice: The game's", "Start")
    assert family.game.match.options.dice is None


def test_the_familys_own_cards_are_entered_exported_and_dealt(family, tmp_path):
    family.click("More", "Our deck", "Add a card")
    family.type("987654321" + "5?")
    family.click("star", "moon", "two lightning", "Undo", "Export")
    family.choose_file(tmp_path / "ours")
    (card,) = family.window.screens[-2].deck.deck
    assert card.squares == (9, 8, 7, 6, 5, 4, 3, 2, 1)
    assert card.bonuses == tuple(map(Bonus, ["5", "?", "star", "moon", "", ""]))
    family.window.go_home()
    family.click("Lucky Box: Practise", "Play a game")
    family.click("Cards, The game's")
    assert "Your own are too few." in family.text
    family.click("Start")
    assert family.game.match.options.deck is None
    header, row = (tmp_path / "ours.csv").read_text(encoding="utf-8-sig").splitlines()
    rows = [header, *(f"{number}{row[1:]}" for number in range(1, 9))]
    (tmp_path / "ours.csv").write_text("\n".join(rows).replace(",", ";"), encoding="utf-16")
    family.window.go_home()
    family.click("More", "Our deck")
    family.drop(tmp_path / "ours.csv")
    family.click("Use these cards")
    family.window.go_home()
    family.click("Lucky Box: Practise", "Play a game", "Start")
    assert {each.card.squares for each in family.screen.one_hand.hand.offered} == {card.squares}
    assert (
        family.play_to_the_end().options.deck
        == preview_deck(tmp_path / "ours.csv").taken
        != standard_deck()
    )

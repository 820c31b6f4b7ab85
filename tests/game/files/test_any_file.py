"""What holds for every kind of file."""

import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.core.disk import LARGEST_FILE, replacing, write_file
from game.core.errors import BadInput, Cause
from game.core.record import decode, encode, load
from game.core.text import decode_text
from game.files.decks import deck_text, preview_deck, read_deck
from game.files.dice_sets import dice_text, preview_dice, read_dice
from game.files.reading import SkipReason
from game.files.word_lists import preview_words, read_words
from game.lucky_box.deck import standard_deck
from game.word_dice.dice import bundled_dice
from tests.game.files.saved_as import refusal
from tests.game.table import cases, lucky_box

LOADERS = {
    "record": lambda path: load(path, GAMES),
    "deck": preview_deck,
    "dice": preview_dice,
    "words": lambda path: preview_words(path, "pl").taken,
}
PARSERS = {
    "record": (lambda data: decode(data, GAMES), encode(lucky_box(1, deck=standard_deck()[:8]))),
    "deck": (
        lambda data: read_deck(decode_text(data)).taken,
        deck_text(standard_deck()[:9]).encode(),
    ),
    "dice": (
        lambda data: read_dice(decode_text(data)).taken,
        dice_text(bundled_dice("pl")).encode(),
    ),
    "words": (
        lambda data: read_words(decode_text(data), "pl").taken,
        "word;by\nżółw;Ola\n".encode(),
    ),
}
every_loader = pytest.mark.parametrize("read", LOADERS.values(), ids=LOADERS)
junk = (
    st.binary(max_size=20)
    | st.text(max_size=8).map(str.encode)
    | st.text("\"',;\t\n\r #?09aS=\\²٣", max_size=8).map(str.encode)
)


@pytest.mark.parametrize(("parse", "sample"), PARSERS.values(), ids=PARSERS)
@pytest.mark.slow
def test_any_bytes_give_a_result_or_one_line_that_says_why_not(parse, sample):
    @given(junk, st.integers(0, len(sample)), st.integers(0, 20))
    def damage(bytes_, start, length):
        for data in (bytes_, sample[:start] + bytes_ + sample[start + length :], sample[:start]):
            try:
                parse(data)
            except BadInput as error:
                assert 0 < len(str(error)) < 400

    assert parse(sample)
    damage()


@every_loader
def test_a_file_over_the_limit_is_refused_before_it_is_read(tmp_path, read):
    path = tmp_path / "huge"
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    tracemalloc.start()
    try:
        error = refusal(read, path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (error.cause, error.path, error.values) == (Cause.TOO_LARGE, path, {"megabytes": 5})
    assert peak < LARGEST_FILE / 10


@every_loader
@pytest.mark.parametrize(
    ("data", "cause", "line"),
    [
        (b"", Cause.EMPTY, None),
        (b"\xef\xbb\xbf \r\n", Cause.EMPTY, None),
        (b"PK\x03\x04 a workbook", Cause.NOT_TEXT, None),
        ("żółw\r\n".encode() + b"\x00\x81\x98", Cause.NOT_TEXT, None),
    ],
    ids=["no bytes", "empty", "not text", "in no encoding"],
)
def test_a_file_with_no_clear_text_is_refused(tmp_path, read, data, cause, line):
    (tmp_path / "file").write_bytes(data)
    error = refusal(read, tmp_path / "file")
    assert (error.cause, error.line) == (cause, line)


def test_a_wrong_guess_at_the_encoding_ends_in_advice_to_save_as_utf_8(tmp_path):
    (tmp_path / "file").write_bytes("żółw\r\n".encode() + "źrebię".encode("cp1250"))
    error = refusal(LOADERS["dice"], tmp_path / "file")
    assert error.line == 1 and str(error).endswith("save it as UTF-8")
    (passed_over,) = preview_words(tmp_path / "file", "pl").skipped_lines
    assert (passed_over.number, passed_over.why) == (1, SkipReason.MAYBE_GARBLED)


def test_a_plain_slip_gets_no_advice_about_encodings(tmp_path):
    (tmp_path / "file").write_bytes("żółw3\nbąk4".encode("cp1250"))
    assert "UTF-8" not in str(refusal(LOADERS["words"], tmp_path / "file"))


def test_a_title_in_another_encoding_is_shown_for_what_it_is(tmp_path):
    title = "Talia łucji\n".encode() + "święta\n".encode("cp1250")
    (tmp_path / "file").write_bytes(title + deck_text(standard_deck()).encode())
    reading = preview_deck(tmp_path / "file")
    assert reading.taken == standard_deck()
    assert [line.text for line in reading.skipped_lines[:2]] == ["Talia Ĺ‚ucji", "święta"]


@pytest.mark.parametrize("case", cases("files"), ids=lambda case: case["text"][:20])
def test_the_files_with_known_results(tmp_path, case):
    (path := tmp_path / "file").write_text(case["text"], encoding="utf-8")
    preview = preview_dice if case["kind"] == "dice" else lambda path: preview_words(path, "pl")
    if case.get("refused"):
        assert refusal(preview, path).path == path
        return
    reading = preview(path)
    if case["kind"] == "dice":
        assert len(reading.taken) == case["dice"]
    else:
        assert sorted(reading.taken) == case["words"]
    shown = [line.number for line in reading.skipped_lines if line.why is not SkipReason.HEADER]
    assert shown == case.get("skipped_lines_shown", [])


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "missing", tmp_path):
        error = refusal(preview_deck, path)
        assert error.cause is Cause.CANNOT_READ
        assert str(error).startswith(f"{path}: ")
    assert refusal(write_file, tmp_path / "missing" / "file", b"").cause is Cause.CANNOT_WRITE


def test_a_folder_is_called_one_on_every_system(tmp_path):
    assert str(refusal(preview_deck, tmp_path)) == f"{tmp_path}: Is a directory"
    assert str(refusal(write_file, tmp_path, b"")).endswith("be written: Is a directory")


def test_a_write_that_fails_half_way_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "deck.csv"
    write_file(path, b"old")
    with suppress(OSError), replacing(path) as draft:
        draft.write_bytes(b"ne")
        raise OSError
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]

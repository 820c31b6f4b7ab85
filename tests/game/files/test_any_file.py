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
from game.files.decks import deck_text, load_deck, parse_deck
from game.files.dice_sets import dice_text, load_dice, parse_dice
from game.files.word_lists import load_words, parse_words
from game.lucky_box.deck import standard_deck
from game.word_dice.dice import bundled_dice
from tests.game.files.saved_as import refusal
from tests.game.table import lucky_box

LOADERS = {
    "record": lambda path: load(path, GAMES),
    "deck": load_deck,
    "dice": load_dice,
    "words": lambda path: load_words(path, "pl"),
}
PARSERS = {
    "record": (lambda data: decode(data, GAMES), encode(lucky_box(1, deck=standard_deck()[:8]))),
    "deck": (lambda data: parse_deck(decode_text(data)), deck_text(standard_deck()[:9]).encode()),
    "dice": (lambda data: parse_dice(decode_text(data)), dice_text(bundled_dice("pl")).encode()),
    "words": (lambda data: parse_words(decode_text(data), "pl"), "word;by\nżółw;Ola\n".encode()),
}
every_loader = pytest.mark.parametrize("read", LOADERS.values(), ids=LOADERS)
junk = (
    st.binary(max_size=20)
    | st.text(max_size=8).map(str.encode)
    | st.text("\"',;\t\n\r #?09aS=\\²٣", max_size=8).map(str.encode)
)


@pytest.mark.parametrize(("parse", "sample"), PARSERS.values(), ids=PARSERS)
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
        (b"\xef\xbb\xbf \r\n", Cause.EMPTY, None),
        (b"PK\x03\x04 a workbook", Cause.NOT_TEXT, 1),
        ("żółw\r\n".encode() + "źrebię".encode("cp1250"), Cause.NOT_TEXT, 2),
    ],
    ids=["empty", "not text", "two encodings"],
)
def test_a_file_with_no_clear_text_is_refused(tmp_path, read, data, cause, line):
    (tmp_path / "file").write_bytes(data)
    error = refusal(read, tmp_path / "file")
    assert (error.cause, error.line) == (cause, line)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "missing", tmp_path):
        error = refusal(load_deck, path)
        assert error.cause is Cause.CANNOT_READ
        assert str(error).startswith(f"{path}: ")
    assert refusal(write_file, tmp_path / "missing" / "file", b"").cause is Cause.CANNOT_WRITE


def test_a_write_that_fails_half_way_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "deck.csv"
    write_file(path, b"old")
    with suppress(OSError), replacing(path) as draft:
        draft.write_bytes(b"ne")
        raise OSError
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]

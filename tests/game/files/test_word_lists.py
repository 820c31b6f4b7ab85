import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import BadInput, Cause
from game.files.reading import SkipReason
from game.files.word_lists import preview_words, read_words, save_words, words_text
from tests.game.files.saved_as import WAYS, refusal

WORDS = ["żółwik", "kotek", "źrebię"]


@pytest.mark.parametrize("way", WAYS)
def test_words_are_the_same_however_they_were_saved(tmp_path, way):
    save = WAYS[way]
    (tmp_path / "words.txt").write_bytes(save("Słowa Łucji\nŻÓŁWIK\nkotek\nŹrebię\nKotek\n"))
    assert preview_words(tmp_path / "words.txt", "pl").taken == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "żółwik, kotek; źrebię",
        '# ours\nżółwik\tkotek\n;;\n"źrebię"',
        "Lista,,\nsłowo,kto,uwagi\nżółwik,Ola,\nkotek,,\nźrebię,,",
        "nasze słowa\n\nSłowo\nżółwik\nkotek\nźrebię",
        'kto;Słowo;uwagi\nOla;żółwik;"mały; zielony"\nTata;kotek\n;źrebię;',
    ],
)
def test_words_are_the_same_however_they_are_laid_out(text):
    assert read_words(text, "pl").taken == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["SPÓŹNIENIE\n", "kotek\nSPÓŹNIENIE", "PÓŁKA\nKSIĘŻYC\nżółw\n"])
def test_a_short_list_in_unicode_is_never_taken_for_windows_1250(tmp_path, text, encoding):
    (tmp_path / "words.txt").write_bytes(text.encode(encoding))
    assert preview_words(tmp_path / "words.txt", "pl").taken == text.lower().split()


def test_an_accent_counts_however_far_into_the_file_it_is(tmp_path):
    (tmp_path / "words.txt").write_bytes(("kotek\n" * 50_000 + "żółw\nźrebię\n").encode("cp1250"))
    assert preview_words(tmp_path / "words.txt", "pl").taken == ["kotek", "żółw", "źrebię"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_too_little_utf_16_to_tell_with_no_mark_is_refused_with_advice(tmp_path, encoding):
    (tmp_path / "words.txt").write_bytes("kot".encode(encoding))
    assert "save it as UTF-8" in str(refusal(preview_words, tmp_path / "words.txt", "pl"))


@pytest.mark.parametrize(
    ("text", "likelier", "other"),
    [
        ("wyraz;kotek\nłąka;bąk", "wyraz kotek łąka bąk", "łąka"),
        ("Kotek,słowo\nłąka,bąk", "kotek słowo łąka bąk", "bąk"),
        ("słowo;kategoria\nkotek;zwierzę", "kotek", "słowo kategoria kotek zwierzę"),
        ("słowo\nkotek", "kotek", "słowo kotek"),
        ("wyraz, kotek", "wyraz kotek", None),
        ("słowo;rodzaj\nkotek;mały kot", "kotek", None),
        ("słowo;wiek\nkotek;7", "kotek", None),
        ("nr;słowo\n1;kotek", "kotek", None),
        ("kto dodał;słowo\nOla;kotek", "kotek", None),
    ],
)
def test_a_line_that_may_be_a_header_can_be_read_either_way(text, likelier, other):
    reading = read_words(text, "pl")
    assert " ".join(reading.taken) == likelier
    assert (reading.alternative and " ".join(reading.alternative.taken)) == other


def test_a_slip_does_not_turn_a_row_of_words_into_a_header():
    reading = read_words("Kotek, wyraz, piesek\nłąka, żółw, b4k", "pl")
    assert reading.taken == ["kotek", "wyraz", "piesek", "łąka", "żółw"]
    assert reading.skipped_lines == ((2, "b4k", SkipReason.NOT_LETTERS),)


def test_all_that_gives_no_word_is_shown():
    text = 'Nasze słowa\n# "stare\nkto;słowo\nOla;kot\n\nJaś;KOT\nTata;\n"Ala\ni Ola";bąk'
    reading = read_words(text, "pl")
    assert reading.taken == ["kot", "bąk"]
    assert [(line.number, line.why) for line in reading.skipped_lines] == [
        (1, SkipReason.TITLE), (2, SkipReason.COMMENT), (3, SkipReason.HEADER),
        (6, SkipReason.REPEATED), (7, SkipReason.NO_WORD), (9, SkipReason.INSIDE_A_CELL),
    ]  # fmt: skip
    assert reading.skipped_columns == ((1, "kto"),)


CELLS = st.sampled_from(["kot", "Bąk", "wyraz", "słowo", "kto", "dwa słowa", "# uwaga", "lista:"])


@given(st.lists(st.lists(CELLS, min_size=1, max_size=3), max_size=5), st.sampled_from(",;\t"))
def test_every_cell_is_taken_or_shown(table, separator):
    try:
        first = read_words("\n".join(map(separator.join, table)), "pl")
    except BadInput:
        return
    for reading in filter(None, [first, first.alternative]):
        lines = {line.number for line in reading.skipped_lines}
        columns = {column.number for column in reading.skipped_columns}
        for line, cells in enumerate(table, 1):
            for column, cell in enumerate(cells, 1):
                assert cell.lower() in reading.taken or line in lines or column in columns


@pytest.mark.parametrize("word", ["PÓŁKA", "KSIĘŻYC"])
def test_windows_1250_that_is_also_valid_utf8_is_refused_with_advice(tmp_path, word):
    (tmp_path / "words.txt").write_bytes(word.encode("cp1250"))
    assert "save it as UTF-8" in str(refusal(preview_words, tmp_path / "words.txt", "pl"))


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("ab", SkipReason.TOO_SHORT),
        ("abcdefghijk", SkipReason.TOO_LONG),
        ("ice cream", SkipReason.SEVERAL_WORDS),
        ("k0t", SkipReason.NOT_LETTERS),
        ("dog's", SkipReason.NOT_LETTERS),
        ("żółw", SkipReason.NOT_LETTERS),
        ("=SUM(A1)", SkipReason.NOT_LETTERS),
        ("cafĂ©", SkipReason.MAYBE_GARBLED),
    ],
)
def test_what_dice_could_not_spell_is_shown_and_refuses_only_a_file_with_no_word(entry, why):
    reading = read_words(f"cat\n\n{entry}\ndog", "en")
    assert (reading.taken, reading.skipped_lines) == (["cat", "dog"], ((3, entry, why),))
    error = refusal(read_words, f"# ours\n\n{entry}", "en")
    assert (error.cause, error.line, error.values["value"]) == (Cause.BAD_WORD, 3, entry)


def test_a_slip_in_the_first_line_is_not_taken_for_a_title():
    assert read_words("k0t\npies", "pl").skipped_lines == ((1, "k0t", SkipReason.NOT_LETTERS),)


def test_a_row_whose_cells_have_moved_is_shown_and_the_rest_is_taken():
    reading = read_words("kto,słowo\nOla,kot\nAla, Ola,bąk", "pl")
    assert reading.taken == ["kot"]
    assert reading.skipped_lines[-1] == (3, "Ala, Ola,bąk", SkipReason.TOO_MANY_CELLS)


@pytest.mark.parametrize("words", [WORDS, ["słowo", "kotek"]])
def test_saved_words_read_back(tmp_path, words):
    save_words(tmp_path / "words.txt", words)
    assert preview_words(tmp_path / "words.txt", "pl").taken == words


def test_no_line_is_written_as_a_formula():
    assert words_text(["=1+1", "@kot"]) == " =1+1\n @kot\n"

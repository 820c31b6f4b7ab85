import pytest

from game.core.errors import Cause
from game.files.word_lists import load_words, parse_words, save_words, words_text
from tests.game.files.saved_as import every_way, refusal

WORDS = ["żółwik", "kotek", "źrebię"]


@every_way
def test_words_are_the_same_however_they_were_saved(tmp_path, save):
    (tmp_path / "words.txt").write_bytes(save("Słowa Łucji\nŻÓŁWIK\nkotek\nŹrebię\nKotek\n"))
    assert load_words(tmp_path / "words.txt", "pl") == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "żółwik, kotek; źrebię",
        '# ours\nżółwik\tkotek\n;;\n"źrebię"',
        "nasze słowa\n\nSłowo\nżółwik\nkotek\nźrebię",
        'kto;Słowo;uwagi\nOla;żółwik;"mały; zielony"\nTata;kotek\n;źrebię;',
    ],
)
def test_words_are_the_same_however_they_are_laid_out(text):
    assert parse_words(text, "pl") == WORDS


@pytest.mark.parametrize("word", ["PÓŁKA", "KSIĘŻYC"])
def test_windows_1250_that_is_also_valid_utf8_is_read_as_polish(tmp_path, word):
    (tmp_path / "words.txt").write_bytes(word.encode("cp1250"))
    assert load_words(tmp_path / "words.txt", "pl") == [word.lower()]


@pytest.mark.parametrize("word", ["ab", "abcdefghijk", "k0t", "ice cream", "żółw", "=SUM(A1)"])
def test_what_dice_could_not_spell_is_refused_with_its_line(word):
    error = refusal(parse_words, f"cat\n\n{word}\ndog", "en")
    assert (error.cause, error.line, error.values["value"]) == (Cause.BAD_WORD, 3, word)


def test_a_slip_in_the_first_line_is_not_taken_for_a_title():
    assert refusal(parse_words, "k0t\npies", "pl").line == 1


@pytest.mark.parametrize("words", [WORDS, ["słowo", "kotek"]])
def test_saved_words_read_back(tmp_path, words):
    save_words(tmp_path / "words.txt", words)
    assert load_words(tmp_path / "words.txt", "pl") == words


def test_no_line_is_written_as_a_formula():
    assert words_text(["=1+1", "@kot"]) == " =1+1\n @kot\n"

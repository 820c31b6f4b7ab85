import pytest

from game.core.players import Player
from game.word_dice.coach.examples import EXAMPLES
from game.word_dice.coach.habits import coached
from game.word_dice.coach.rerolls import promises, review_rerolls
from game.word_dice.coach.technique import Technique, techniques, tips
from game.word_dice.dice import bundled_dice
from game.word_dice.events import NoWord, Reroll, Roll, Word
from game.word_dice.laying import Throw
from game.word_dice.scoring import LENGTH_POINTS, score_word
from game.word_dice.solver import best_word
from game.words.forms import plurals
from game.words.language import LANGUAGES
from game.words.nouns import noun_list
from tests.game.table import word_dice
from tests.game.word_dice.coach import truth


def tipped(faces, word, language="pl", **options):
    found = tips(Throw(tuple(faces), language, **options), word)
    return {tip.technique: (tip.find.word, tip.gain) for tip in found}


@pytest.mark.parametrize(
    ("faces", "language", "word", "technique", "better", "gain"),
    [
        ("PLANETSQXJ", "en", "planet", Technique.PLURAL, "planets", 4),
        ("KOTYQXQXQX", "pl", "kot", Technique.PLURAL, "koty", 1),
        ("TRAINERQXJ", "en", "rain", Technique.LONGER, "terrain", 10),
        ("CAMELQXJV~", "en", "elm", Technique.LONGER, None, 0),
        ("CAWELQXJQX", "en", "ace", Technique.TURNED, "camel", 3),
        ("BAKRQXQXQ~", "pl", "rak", Technique.OGONEK, "bąk", 4),
        ("ZOLWQXQXQ~", "pl", "wół", Technique.LONGER, None, 0),
        ("ZOLWQXQXQ~", "pl", None, Technique.SHARED_OGONEK, "żółw", 18),
        ("KOTQXQXQX*", "pl", "koty", Technique.SPARE_JOKER, "kot", 3),
        ("PROGAMQXJ*", "en", "map", Technique.USE_JOKER, "program", 7),
    ],
)
def test_a_tip_names_the_way_to_a_better_word(faces, language, word, technique, better, gain):
    assert tipped(faces, word, language).get(technique, (None, 0)) == (better, gain)


def test_an_ogonek_for_one_letter_is_never_said_to_serve_several():
    assert Technique.SHARED_OGONEK not in tipped("ZOLWQXQXQ~", None, shared_ogonek=False)


def test_the_best_word_and_a_language_with_no_list_get_no_tips():
    assert tipped("WRZTKBAE~?", "wrzątek") == tipped("WRZTKBAE~?", "bak", "en", other=True) == {}


@pytest.mark.slow
def test_all_that_is_said_of_a_mistake_is_true():
    assert len(truth.check(30)) >= 10


@pytest.mark.parametrize(
    ("faces", "language", "word", "habits"),
    [
        # Glossary scores as much as any word with a turned die.
        ("ZSFRGSOY@*", "en", "forgery", ["short-words"]),
        ("FZSSWDAA~~", "pl", "wąs", ["ogonek"]),
    ],
)
def test_a_habit_is_blamed_only_if_it_was_needed(faces, language, word, habits):
    match = rerolled(Roll(tuple(faces)), Word(word), language=language)
    assert list(coached(match, 0).habits) == habits


@pytest.mark.parametrize(
    ("faces", "language", "word", "taken"),
    [
        ("KOTQXQXQXJ", "pl", "kot", []),
        ("CAWELSQXJQ", "en", "camels", [Technique.PLURAL, Technique.TURNED]),
        ("ZOLWQXQXQ~", "pl", "żółw", [Technique.SHARED_OGONEK, Technique.OGONEK]),
        ("KOTQXQXQX*", "pl", "kot", [Technique.SPARE_JOKER]),
        ("PROGAMQXJ*", "en", "program", [Technique.USE_JOKER]),
    ],
)
def test_a_word_tells_what_it_takes_to_find(faces, language, word, taken):
    assert techniques(Throw(tuple(faces), language), word) == taken


def test_only_a_singular_has_plurals():
    assert "koty" in plurals("kot", "pl") and "kota" not in plurals("kot", "pl")
    assert plurals("koty", "pl") == plurals("", "pl") == []


FACES = tuple("WRZTKBAE~?")


def rerolled(*events, players=1, **options):
    match = word_dice([Player(f"P{seat}") for seat in range(players)], **options)
    for event in events:
        match.play(event)
    return match


def test_a_reroll_is_judged_by_its_odds_and_not_by_how_it_fell():
    worth = promises(Throw(FACES), bundled_dice("pl"), everyday=True)
    assert worth[None] == best_word(Throw(FACES), everyday=True).points <= worth[9]
    vowel = FACES.index("A")
    judged = [
        review_rerolls(rerolled(Roll(FACES), Reroll(vowel, face), NoWord()), 0)[0] for face in "AU"
    ]
    assert judged[0] == judged[1] and not judged[0].sound
    assert (judged[0].chosen, judged[0].chosen_worth) == (vowel, worth[vowel])
    assert judged[0].safe_worth == worth[9]


def test_a_question_mark_left_lying_is_a_choice_too():
    poor = Roll(tuple("FGSSSDEU#?"))
    none = Roll(tuple("WRZTKBAE~*"))
    match = rerolled(none, NoWord(), poor, NoWord(), none, NoWord(), poor, players=2)
    assert review_rerolls(match, 0) == {}
    [(place, judged)] = review_rerolls(match, 1).items()
    assert (place, judged.chosen) == (0, None) and judged.loss > 0


def test_in_all_play_only_the_thrower_answers_for_the_question_mark():
    answers = Word("rak", player=0), Word("bąk", player=1)
    match = rerolled(Roll(FACES), *answers, Roll(FACES), *answers, players=2, all_play=True)
    assert [list(review_rerolls(match, seat)) for seat in (0, 1)] == [[0], [1]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coach_would_give_each_of_the_guides_examples(language):
    for technique, example in EXAMPLES[language].items():
        assert example.found in noun_list(language)
        faces = example.faces.ljust(10, "Q")
        assert tipped(faces, example.found, language)[technique][0] == example.better


def test_the_guides_sums_hold():
    for letters in (4, 5):
        assert score_word(letters, 0, jokers=1).total < score_word(letters - 1, 0, jokers=0).total
    assert all(LENGTH_POINTS[n] - LENGTH_POINTS[n - 1] >= 4 for n in range(6, 11))
    assert score_word(4, 3, 0).total > score_word(7, 0, 0).total


def test_a_throws_losses_go_to_the_nearest_habit_first_and_add_up():
    throws = ["PLANETSQXJ", "TRAINERQXJ", "CAWELQXJQX", "CAWELQXJQX"]
    match = word_dice(1, language="en")
    for faces, word in zip(throws, ["pan", "rain", None, "camel"], strict=True):
        match.play(Roll(tuple(faces)))
        match.play(Word(word) if word else NoWord())
    found = coached(match, 0)
    assert [each.losses for each in found.throws] == [
        {"plural": 1, "short-words": 10},
        {"longer": 10},
        {"no-word": 28},
        {},
    ]
    assert next(iter(found.habits)) == "no-word"
    assert sum(found.habits.values()) == sum(each.throw.missed for each in found.throws)

from functools import cache
from string import ascii_uppercase

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.word_dice.laying import Throw
from game.word_dice.solver import Find, WordIndex, best_words
from game.words.nouns import Words, noun_list
from tests.game.word_dice import brute_force

any_ten_faces = st.one_of(
    st.text(faces, min_size=10, max_size=10)
    for faces in (ascii_uppercase + "*#@~?", "AEIOYKLNRSWZ*#@~", "AOZL*#@~")
)


@cache
def sample(language):
    """A slice of the nouns small enough for brute force, and its index."""
    nouns = noun_list(language).offered
    words = nouns[:: len(nouns) // 700]
    return words, WordIndex(language, Words(words), [place % 2 == 0 for place in range(len(words))])


def by_brute_force(words, faces, language, shared_ogonek=True):
    scores = ((word, brute_force.points(word, faces, language, shared_ogonek)) for word in words)
    finds = [Find(word, points) for word, points in scores if points]
    return sorted(finds, key=lambda find: (-find.points, find.word))


@pytest.mark.parametrize(("language", "shared"), [("pl", True), ("pl", False), ("en", True)])
@settings(max_examples=40)
@given(faces=any_ten_faces, everyday=st.booleans())
@example(faces="**********", everyday=True)
@example(faces="#####@@@@@", everyday=False)
@example(faces="ZOLA~~***?", everyday=False)
def test_the_solver_agrees_with_brute_force(language, shared, faces, everyday):
    words, index = sample(language)
    expected = by_brute_force(words[:: 1 + everyday], faces, language, shared)
    assert list(index.finds(Throw(tuple(faces), language, shared), everyday)) == expected


@pytest.mark.parametrize(("language", "faces"), [("pl", "WRZTKBAE~@"), ("en", "TRSNLDAE#?")])
@pytest.mark.slow
def test_the_best_of_all_the_nouns_come_first(language, faces):
    nouns = noun_list(language)
    expected = by_brute_force(nouns.offered, faces, language)
    throw = Throw(tuple(faces), language)
    assert best_words(throw, 50) == expected[:50]
    everyday = [find for find in expected if nouns.is_everyday(find.word)]
    assert best_words(throw, 5, everyday=True) == everyday[:5]


def test_a_throw_may_hold_no_word():
    assert best_words(Throw(tuple("QQQQQQXX~?")), 10) == []


@pytest.mark.parametrize(("language", "word"), [("pl", "dupa"), ("en", "shit")])
def test_a_blocked_noun_is_never_volunteered(language, word):
    assert noun_list(language).is_blocked(word)
    finds = best_words(Throw(tuple(word.upper() + "AO????"), language), 10_000)
    assert finds
    assert word not in [find.word for find in finds]

import pytest

from game.core.chance import Chance
from game.word_dice.counting import best_score
from game.word_dice.laying import Throw


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize(
    ("language", "faces", "letters"),
    [
        ("pl", "AAEZNLWK~~~*#@?", "aąąeęzżźnńłlmk"),
        ("pl", "AZ~#@", "aązż"),
        ("pl", "AOCS~~#@", "ąóćśa"),
        ("en", "AYWK~*#@", "aayykkmezą-"),
    ],
)
@pytest.mark.slow
def test_counting_scores_a_word_as_laying_it_does(language, faces, letters, shared):
    chance, spelt = Chance(faces, "counting"), 0
    for _ in range(600):
        throw = Throw(tuple(chance.choice(faces) for _ in range(10)), language, shared)
        word = "".join(chance.choice(letters) for _ in range(3 + chance.below(5)))
        laying = throw.lay(word)
        assert best_score(throw, word) == (None if laying.missing else laying.score), (throw, word)
        spelt += not laying.missing
    assert 50 < spelt < 550

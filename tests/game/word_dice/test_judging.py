import pytest

from game.word_dice.judging import judge
from game.word_dice.laying import Throw
from game.words.referee import Referee

THROW = Throw(tuple("KOTEMZUS~A"))


@pytest.mark.parametrize(
    ("typed", "verdict", "points", "open_to_vote"),
    [
        ("kot", "ok", 5, False),
        (" KA\u0328T ", "ok", 9, False),
        ("", "too-short", 0, False),
        ("xx", "too-short", 0, False),
        ("a\u0328t", "too-short", 0, False),
        ("pzu", "not-on-dice", 0, False),
        ("ZUS", "abbreviation", 0, False),
        ("kotem", "not-a-noun", 0, True),
        ("tkzmu", "unknown", 0, True),
    ],
)
def test_a_word_gets_the_first_verdict_that_applies(typed, verdict, points, open_to_vote):
    judged = judge(typed, THROW, Referee("pl"))
    assert (judged.verdict, judged.points, judged.open_to_vote) == (verdict, points, open_to_vote)


def test_a_child_with_the_any_word_help_still_needs_a_real_word_and_the_dice():
    def points(word):
        return judge(word, THROW, Referee("pl"), any_word=True).points

    assert [points(word) for word in ("kotem", "psem", "tkzmu")] == [8, 0, 0]

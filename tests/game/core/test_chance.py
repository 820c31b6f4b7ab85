import hashlib
import re
from collections import Counter
from itertools import permutations

from game.core.chance import Chance, new_seed


def draws(seed, purpose):
    chance = Chance(seed, purpose)
    return [chance.below(1000) for _ in range(5)]


def test_a_game_code_gives_the_same_luck_in_every_version():
    assert draws("K7F2-9QXA", "throw 1") == [378, 876, 560, 50, 516]
    assert Chance("K7F2-9QXA", "pile").shuffled(range(9)) == [2, 4, 1, 5, 8, 3, 7, 6, 0]


def test_a_draw_is_made_as_the_manual_says():
    digest = hashlib.sha256("żółw\nthrow 7\n2".encode()).hexdigest()
    assert draws("żółw", "throw 7")[2] == int(digest, 16) % 1000


def test_another_seed_or_purpose_gives_other_luck():
    assert draws("A", "throw 1") != draws("B", "throw 1")
    assert draws("A", "throw 1") != draws("A", "throw 2")
    assert draws("A", "Bx") != draws("AB", "x")


def test_a_shuffle_gives_every_order_about_equally_often():
    chance = Chance("fair", "shuffles")
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert all(900 < orders[order] < 1100 for order in permutations("abc"))


def test_a_new_game_code_can_be_read_aloud():
    codes = {new_seed() for _ in range(20)}
    assert len(codes) > 1
    assert all(re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}", c) for c in codes)

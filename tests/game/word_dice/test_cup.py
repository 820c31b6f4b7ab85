from game.word_dice import cup
from game.word_dice.dice import bundled_dice
from game.word_dice.events import NoWord, Reroll, Roll
from tests.game.random_play import played
from tests.game.table import SEED, word_dice

# Not the bundled set, so that tuning it leaves the pinned faces alone.
DICE = (tuple("ABCDEF"),) * 9 + (tuple("??????"),)


def test_a_game_code_gives_the_same_throws_in_every_version():
    match = word_dice()
    assert match.play(cup.roll(match.state, DICE, SEED)).throw.faces == tuple("ECEECFCBB?")
    faces = [cup.reroll(match.state, DICE, SEED, die).face for die in range(9)]
    assert faces == list("CEBABAABA")


def test_two_tables_with_one_code_get_the_same_throws_whatever_they_play():
    tables = [played(word_dice(players), choices) for players, choices in ((2, "a"), (5, "b"))]
    first, second = ([e for e in match.events if isinstance(e, Roll)] for match in tables)
    both = min(len(first), len(second))
    assert first[:both] == second[:both]
    assert len(set(first)) == len(first) > 10


def test_taking_a_reroll_back_cannot_fish_for_another_face():
    match = word_dice()
    match.play(cup.roll(match.state, DICE, SEED))
    first = cup.reroll(match.state, DICE, SEED, 3)
    match.play(first)
    match.rewind(1)
    assert cup.reroll(match.state, DICE, SEED, 3) == first


def test_each_reroll_of_a_turn_has_luck_of_its_own():
    match = word_dice()
    match.play(cup.roll(match.state, DICE, SEED))
    faces = set()
    for _ in range(40):
        faces.add(cup.reroll(match.state, DICE, SEED, 0).face)
        match.play(Reroll(9, "?"))
    assert faces == set("ABCDEF")


def test_each_die_lands_on_its_own_faces():
    dice = bundled_dice("pl")
    throws = [cup.roll(word_dice().state, dice, str(seed)).faces for seed in range(100)]
    assert [set(faces) for faces in zip(*throws, strict=True)] == [set(sides) for sides in dice]


def test_a_reroll_does_not_depend_on_the_rerolls_of_earlier_turns():
    def rerolls_of_second_turn(*first_turn):
        match = word_dice()
        for event in (Roll(tuple("?" * 10)), *first_turn, NoWord(), Roll(tuple("?" * 10))):
            match.play(event)
        return [cup.reroll(match.state, DICE, SEED, die) for die in range(9)]

    assert rerolls_of_second_turn() == rerolls_of_second_turn(Reroll(0, "A"))

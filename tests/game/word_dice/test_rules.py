import pytest

from game.core.players import Helps, Leave, Player, Rename
from game.word_dice.events import NoWord, Reroll, Roll, Word
from game.word_dice.rules import Fault
from tests.game.table import refused, word_dice

# kos scores 5, kosa 6 and bąk 9.
FACES = "KOSBATRE~L"


def thrown(faces, **options):
    match = word_dice(**options)
    match.play(Roll(tuple(faces)))
    return match


def turns(match, *words):
    for word in words:
        match.play(Roll(tuple(FACES)))
        match.play(Word(word) if word else NoWord())
    return match.state


def test_the_cup_goes_round_the_table():
    state = turns(word_dice(3), "kos", "kosa", "bąk", "kos")
    assert (state.scores, state.seat, state.throw) == ((10, 6, 9), 1, None)
    assert [turn.word for turn in state.turns_of(0)] == ["kos", "kos"]


def test_reaching_the_target_exactly_wins_at_once():
    match = word_dice(3, target=10)
    assert not turns(match, "kos", "bąk", "bąk").finished
    assert turns(match, "kos").winners == (0,)


@pytest.mark.parametrize(("last", "winners"), [("kos", (1,)), ("kosa", (1, 2)), ("bąk", (2,))])
def test_with_finish_round_the_last_seat_may_still_tie_or_overtake(last, winners):
    match = word_dice(3, target=6, finish_round=True)
    assert not turns(match, "kos", "kosa").finished
    assert turns(match, last).winners == winners


def test_a_solo_player_throws_turn_after_turn_to_the_target():
    assert turns(word_dice(1, target=10, finish_round=True), "kos", "kos").winners == (0,)


@pytest.mark.parametrize(
    ("options", "score"), [({}, -15), ({"penalty": 7}, -2), ({"penalty": 0}, 5)]
)
def test_no_word_can_take_a_total_below_zero(options, score):
    assert turns(word_dice(1, **options), "kos", None).scores == (score,)


def test_the_no_penalty_help_spares_only_the_player_who_has_it():
    match = word_dice([Player("Tata"), Player("Ola", helps=Helps(no_penalty=True))])
    assert turns(match, None, None).scores == (-20, 0)


def test_a_word_that_the_table_voted_in_scores_like_any_other():
    assert thrown(FACES).play(Word("SKOB", voted=True)).scores == (6, 0)


def test_the_options_decide_what_a_throw_spells():
    assert thrown("ZOLW~BBBBB").play(Word("żółw")).scores == (18, 0)
    for options in ({"shared_ogonek": False}, {"language": "en"}):
        with refused(Fault.NOT_ON_DICE):
            thrown("ZOLW~BBBBB", **options).play(Word("żółw"))


@pytest.mark.parametrize("event", [Word("kos"), NoWord(), Reroll(0, "K")])
def test_a_turn_starts_with_a_throw(event):
    with refused(Fault.NOT_THROWN):
        word_dice().play(event)


def test_a_rerolled_die_shows_its_new_face_and_loses_the_old():
    match = thrown("KOBBBBBB*?")
    match.play(Reroll(8, "s"))
    with refused(Fault.NOT_ON_DICE):
        match.play(Word("kot"))
    assert match.play(Word("kos")).scores == (5, 0)


@pytest.mark.parametrize(
    ("faces", "rerolls"),
    [
        pytest.param("KOSBATRE~*", [], id="none"),
        pytest.param("KOSBATRE~?", [(0, "L")], id="one"),
        pytest.param("KOSBATRE??", [(0, "L"), (0, "M")], id="two"),
        pytest.param("KOSBATRE~?", [(9, "*")], id="itself"),
        pytest.param("KOSBATRE~?", [(9, "?"), (0, "L")], id="itself, to a new one"),
        pytest.param("KOSBATRE~?", [(8, "?"), (0, "L")], id="another die, to a new one"),
        pytest.param("KOSBATRE??", [(0, "L"), (8, "*")], id="a spent one"),
    ],
)
def test_each_question_mark_gives_one_reroll(faces, rerolls):
    match = thrown(faces)
    for die, face in rerolls:
        match.play(Reroll(die, face))
    with refused(Fault.NO_REROLL):
        match.play(Reroll(1, "A"))


@pytest.mark.parametrize(("die", "left"), [(8, 9), (9, 8)])
def test_rerolling_an_unspent_question_mark_spends_that_one(die, left):
    assert thrown("KOSBATRE??").play(Reroll(die, "*")).unspent == {left}


def test_a_question_mark_is_not_kept_for_the_next_turn():
    match = thrown("KOSBATRE??", players=1)
    match.play(Word("kos"))
    assert not match.play(Roll(tuple(FACES))).unspent


def test_leaving_in_mid_turn_passes_the_cup_with_no_penalty():
    state = thrown("KOSBATRE??", players=3).play(Leave(0))
    assert (state.seat, state.throw, state.scores) == (1, None, (0, 0, 0))


@pytest.mark.parametrize("event", [Leave(1), Rename(0, "Ola")])
def test_a_change_at_the_table_does_not_disturb_the_turn(event):
    match = thrown(FACES, players=3)
    match.play(event)
    assert match.play(Word("kos")).scores == (5, 0, 0)


def test_the_cup_skips_an_empty_seat():
    match = word_dice(3)
    match.play(Leave(1))
    assert turns(match, "kos", "bąk", "kos").scores == (10, 0, 9)


def test_a_leader_who_leaves_keeps_the_score_but_cannot_win():
    match = word_dice(2, target=6, finish_round=True)
    turns(match, "bąk")
    match.play(Leave(0))
    assert not turns(match, None).finished
    end = turns(match, "bąk", "kosa", "kosa", "kos")
    assert (end.scores, end.winners) == ((9, 6), (1,))


def test_the_last_round_ends_when_the_only_player_still_to_throw_leaves():
    match = word_dice(2, target=5, finish_round=True)
    turns(match, "kos")
    assert match.play(Leave(1)).winners == (0,)

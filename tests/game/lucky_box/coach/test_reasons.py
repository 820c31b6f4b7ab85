"""Each reason is checked by playing both moves out under the real rules, and counting."""

from collections import Counter
from itertools import count, islice

import pytest

from game.core.chance import Chance
from game.lucky_box.cards import LINES
from game.lucky_box.coach.habits import Habit
from game.lucky_box.coach.judging import judge
from game.lucky_box.coach.reasons import Reason, Why, why_better
from game.lucky_box.coach.review import review
from game.lucky_box.coach.weighing import Options
from game.lucky_box.events import Keep, Mark, Skip
from game.lucky_box.rules import apply
from game.lucky_box.scoring import live_score, running_score
from tests.game.lucky_box.coach.bot_games import bot_game, decisions, random_game, solo_game
from tests.game.lucky_box.coach.plain_player import RULES, plain_move
from tests.game.lucky_box.coach.sights import last_number, seeing
from tests.game.lucky_box.moments import held

FEWER_IS_BETTER = {Reason.WASTES_LESS, Reason.NEARS_LINE, Reason.NEARS_CARD, Reason.HARD_NUMBER}


def mistakes():
    """A few wrong moves at each decision of all sorts of games."""
    chance = Chance("mistakes", "moves")
    for n in count():
        others = random_game(number=n, odd=n % 2 == 1), solo_game("easy", n), random_game(3, n)
        for match in (solo_game("medium", n), *others):
            for index, sight, _ in decisions(match):
                options = Options(sight)
                for move in chance.shuffled(options.moves)[:5]:
                    if (verdict := options.verdict(move)).cost:
                        both = options.outcome(verdict.best), options.outcome(move)
                        yield match.state_before(index), sight, both


def played_out(state, outcome):
    for event in (outcome.move, *outcome.chain):
        state = apply(state, event)
    sheet = state.sheets[0]
    if len(sheet.rounds) > len(outcome.sheet.rounds):
        sheet = state.unwiped[0]
    assert sheet == outcome.sheet and not sheet.waiting
    return sheet


def lines(sheet):
    return [
        (bonus, sum(square not in card.marks for square in line))
        for card in sheet.cards
        for bonus, line in zip(card.card.bonuses, LINES, strict=True)
    ]


def figure(why, sight, sheet):
    def marks(sheet):
        return sum(len(card.marks) for card in sheet.cards)

    free = [number for _, number in sheet.free_squares()]
    open_ = [bonus for bonus, short in lines(sheet) if short]
    made = marks(sheet) - marks(sight.sheet)
    match why.reason:
        case Reason.FILLS_CARD:
            return live_score(sheet).cards - running_score(sheet).cards
        case Reason.EARNS_STAR:
            return live_score(sheet).stars - running_score(sheet).stars
        case Reason.STARTS_CHAIN:
            return made
        case Reason.WASTES_LESS:
            pairs = zip(lines(sight.sheet), lines(sheet), strict=True)
            due = [bonus for (bonus, before), (_, after) in pairs if before and not after]
            owed = sum(bonus.marks_a_square or bonus == "star" for bonus in due)
            paid = made + sheet.stars - sight.sheet.stars
            return owed + (len(sight.sheet.waiting) or made > 0) - paid
        case Reason.EARNS_MOON:
            return sheet.moons
        case Reason.EARNS_LIGHTNING | Reason.SAVES_LIGHTNING:
            return sheet.lightning
        case Reason.NEARS_CARD:
            return min(9 - len(card.marks) for card in sheet.cards if not card.complete)
        case Reason.SAVES_STAR:
            return lines(sheet).count(("star", 1))
        case Reason.HARD_NUMBER | Reason.LEAVES_FOR_BONUS:
            return free.count(int(why.bonus))
        case Reason.MORE_FIT:
            return sum(2 - sight.numbers.count(number) for number in set(free))
        case Reason.CARDS_FIT:
            return sum(bonus in map(str, free) for bonus in open_)
        case Reason.MORE_NUMBERS:
            return len(set(free))
        case Reason.MORE_BONUSES:
            return open_.count(why.bonus) + 2 * open_.count("bolts") * (why.bonus == "bolt")


@pytest.mark.slow
def test_a_thousand_reasons_are_true_of_the_better_move_and_not_of_the_other():
    told = Counter()
    for state, sight, (better, other) in islice(mistakes(), 1000):
        why = why_better(sight, better, other)
        ours, theirs = played_out(state, better), played_out(state, other)
        told[why.reason] += 1
        if why.both_fill:
            before = live_score(sight.sheet).cards
            assert live_score(ours).cards == live_score(theirs).cards > before
        if not why.concrete:
            continue
        assert why.better != why.other
        assert (why.better < why.other) == (why.reason in FEWER_IS_BETTER)
        if why.reason is Reason.NEARS_LINE:
            pairs = zip(lines(ours), lines(theirs), strict=True)
            paying = [(here, there) for (bonus, here), (_, there) in pairs if bonus is why.bonus]
            assert (why.better, why.other) in paying and why.better
            assert all(here <= there for here, there in paying)
        else:
            assert (why.better, why.other) == (figure(why, sight, ours), figure(why, sight, theirs))
        if why.reason is Reason.HARD_NUMBER:
            assert sight.numbers.count(int(why.bonus)) == 2
        if why.reason is Reason.LEAVES_FOR_BONUS:
            assert (why.bonus, 1) in lines(ours)
    assert told[Reason.BEST_ODDS] <= 100 and len(told) >= 13


def test_where_both_fill_a_card_the_reason_is_what_sets_them_apart():
    starry, plain = held(range(1, 9), rows=("star", "", "")), held(range(1, 9), card_id=2)
    found = judge(last_number(starry, plain, called=1, stars=2, lightning=0), Mark(0, 2, 0))
    assert found.why == Why(Reason.EARNS_STAR, 9, 4, both_fill=True)
    assert (found.cost, found.habit) == (5, Habit.STARS)


@pytest.mark.parametrize(
    ("cards", "more", "move", "habit"),
    [
        ([held(range(1, 9))], {"called": 2}, Skip(0), Habit.HOARDING),
        ([held(range(1, 9)), held(card_id=2)], {}, Mark(0, 2, 0), Habit.SPREADING),
        ([held([1, 2], rows=("moon", "", "")), held(card_id=2)], {}, Mark(0, 2, 0), Habit.MOONS),
        (
            [held([1, 2], rows=("?", "", "")), held(card_id=2)],
            {"moons": 6},
            Mark(0, 2, 0),
            Habit.BONUSES,
        ),
    ],
)
def test_a_loss_is_put_down_to_its_habit(cards, more, move, habit):
    found = judge(last_number(*cards, **{"called": 1, **more}), move)
    assert found.cost and found.habit is habit


def test_lightning_spent_for_nothing_is_overspending():
    found = judge(seeing(held(), called=1), Mark(0, 1, 4))
    assert (found.why, found.habit) == (Why(Reason.SAVES_LIGHTNING, 4, 0), Habit.OVERSPENDING)


@pytest.mark.slow
def test_a_player_who_never_spends_lightning_is_told_that_first():
    thrifty = [rule for rule in RULES if rule != "lightning"]
    found = review(bot_game([thrifty], "thrifty", plain_move), 0)
    assert found.habits[0][0] is Habit.HOARDING
    for one in found.decisions:
        assert (one.judgement.habit is Habit.DRAFT) == isinstance(one.judgement.played.move, Keep)

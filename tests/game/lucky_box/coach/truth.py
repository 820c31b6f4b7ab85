"""All that the coach can say of a move, checked by playing it out under the real rules."""

from collections import Counter
from itertools import count, islice

from game.core.chance import Chance
from game.lucky_box.cards import LINES
from game.lucky_box.coach.choices import choices
from game.lucky_box.coach.exploring import explore
from game.lucky_box.coach.guide import Rule
from game.lucky_box.coach.habits import Habit
from game.lucky_box.coach.judging import judge
from game.lucky_box.coach.outcomes import SLIGHT, Deed, deed_of
from game.lucky_box.coach.reasons import Reason, Why
from game.lucky_box.coach.weighing import Options
from game.lucky_box.events import Keep, Mark, Skip
from game.lucky_box.rules import apply
from game.lucky_box.scoring import final_score, live_score, running_score
from tests.game.lucky_box.coach.bot_games import decisions, random_game, solo_game

FEWER_IS_BETTER = {Reason.WASTES_LESS, Reason.NEARS_LINE, Reason.NEARS_CARD, Reason.HARD_NUMBER}


def mistakes():
    """A wrong move at each decision of all sorts of games."""
    chance = Chance("mistakes", "moves")
    for n in count():
        others = random_game(number=n, odd=n % 2 == 1), solo_game("easy", n), random_game(3, n)
        for match in (solo_game("medium", n), *others):
            for index, sight, _ in decisions(match):
                tried = (judge(sight, move) for move in chance.shuffled(choices(sight))[:2])
                if found := next((one for one in tried if one.cost), None):
                    yield match.state_before(index), found


def check(how_many):
    """Counts what was said. Anything untrue fails an assertion."""
    told = Counter()
    for state, found in islice(mistakes(), how_many):
        sight, trials = found.sight, explore(found.sight)
        best, played = played_out(state, found.best), played_out(state, found.played)
        check_reason(found.why, sight, best, played)
        assert sorted(map(repr, choices(sight))) == sorted(repr(t.outcome.move) for t in trials)
        assert trials[0].outcome == found.best
        rival = next(t.outcome.sheet for t in trials if t.outcome.sheet != best)
        check_reason(trials[0].why, sight, best, rival)
        for trial in trials:
            sheet = played_out(state, trial.outcome)
            told[check_deed(sight, trial.outcome, sheet)] += 1
            if trial.outcome == found.played:
                assert abs(trial.loss - found.loss) < 0.01
            if trial.loss > SLIGHT:
                check_reason(trial.why, sight, best, sheet)
        options = Options(sight)
        for good in map(options.outcome, options.as_good_as_any()):
            assert fits(found.habit, sight, good, found.played), found
        if found.rule:
            assert obeys(found.rule, sight, found.best.move, found.played.move), found
        told.update([found.why.reason, found.habit, found.rule])
    return told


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


def check_reason(why, sight, ours, theirs):
    if why.both_fill:
        assert live_score(ours).cards == live_score(theirs).cards > live_score(sight.sheet).cards
    if not why.concrete:
        return
    assert why.better != why.other
    assert (why.better < why.other) == (why.reason in FEWER_IS_BETTER)
    if why.reason is Reason.NEARS_LINE:
        paying = shorts(why.bonus, ours, theirs)
        assert (why.better, why.other) in paying and why.better
        assert all(here <= there for here, there in paying)
    else:
        assert (why.better, why.other) == (figure(why, sight, ours), figure(why, sight, theirs))
    if why.reason is Reason.HARD_NUMBER:
        assert sight.numbers.count(int(why.bonus)) == 2
    if why.reason is Reason.LEAVES_FOR_BONUS:
        assert (why.bonus, 1) in lines(ours)
    if why.reason is Reason.EARNS_MOON:
        alone = tuple(final_score(sheet, [sheet.moons]).moons for sheet in (ours, theirs))
        assert why.points == (None if sight.opponents else alone) and (
            sight.opponents or alone[0] > alone[1]
        )


def shorts(wanted, ours, theirs):
    pairs = zip(lines(ours), lines(theirs), strict=True)
    return [(here, there) for (bonus, here), (_, there) in pairs if bonus == wanted]


def check_deed(sight, outcome, sheet):
    if isinstance(outcome.move, Keep):
        return None
    pairs = [(a, b) for (_, a), (_, b) in zip(lines(sight.sheet), lines(sheet), strict=True)]
    filled = sum(
        a.complete != b.complete for a, b in zip(sight.sheet.cards, sheet.cards, strict=True)
    )
    counts = filled, sum(a > b == 0 for a, b in pairs), sum(a > b == 1 for a, b in pairs), 0
    deed, many = deed_of(sight.sheet, outcome)
    place = list(Deed).index(deed)
    assert many == counts[place] and not any(counts[:place]) and (many or deed is Deed.NOTHING)
    assert outcome.price == paid(sight, outcome.move)
    return deed


def paid(sight, move):
    if not isinstance(move, Mark):
        return 0
    apart = abs(sight.sheet.held(move.card).card.squares[move.square] - sight.called)
    return min(apart, 9 - apart)


def fits(habit, sight, good, played):
    """Whether a good move does more than `played` of what the habit's advice says."""
    ours, theirs = good.sheet, played.sheet

    def nearer(*bonuses):
        return any(here < there for each in bonuses for here, there in shorts(each, ours, theirs))

    def fullness(sheet):
        marks = sorted((len(card.marks) for card in sheet.cards), reverse=True)
        return marks.count(9), [each for each in marks if each < 9][:1]

    def more(reason, bonus=None):
        why = Why(reason, bonus=bonus)
        return figure(why, sight, ours) - figure(why, sight, theirs)

    numbers = "123456789"
    match habit:
        case Habit.HOARDING:
            return paid(sight, good.move) > paid(sight, played.move)
        case Habit.OVERSPENDING:
            return (
                paid(sight, good.move) < paid(sight, played.move)
                and ours.lightning > theirs.lightning
            )
        case Habit.SPREADING:
            return fullness(ours) > fullness(theirs)
        case Habit.STARS:
            return nearer("star") or more(Reason.SAVES_STAR) > 0
        case Habit.MOONS:
            return nearer("moon")
        case Habit.ODDS:
            gone = (n for n in numbers if sight.numbers.count(int(n)) == 2)
            return more(Reason.MORE_FIT) > 0 or any(more(Reason.HARD_NUMBER, n) < 0 for n in gone)
        case Habit.BONUSES:
            due = (n for n in numbers if (n, 1) in lines(ours))
            return (
                nearer(*numbers, "?", "bolt", "bolts")
                or more(Reason.WASTES_LESS) < 0
                or len(good.chain) > len(played.chain)
                or any(more(Reason.LEAVES_FOR_BONUS, n) > 0 for n in due)
            )
    return (habit is Habit.DRAFT) == isinstance(played.move, Keep)


def obeys(rule, sight, best, played):
    """Whether the rule, as the guide words it, takes the one move and not the other."""
    sheet = sight.sheet

    def wins(move):
        held = sheet.held(move.card)
        left = [n for spot, n in sheet.free_squares() if spot != (move.card, move.square)]
        won = held.bonuses_for(move.square)
        return sum(any(map(b.fits, left)) if b.marks_a_square else b != "" for b in won)

    def sets_up(move):
        marks = sheet.held(move.card).marks
        return sum(move.square in line and len(marks & set(line)) == 1 for line in LINES), len(
            marks
        )

    def keeps(move):
        kept = [card for card in sheet.offer if card.id in move.cards]
        numbers = {n for _, n in sheet.free_squares()}.union(*(card.squares for card in kept))
        bonuses = [bonus for card in kept for bonus in card.bonuses if bonus]
        return len(numbers), sum("bolt" not in bonus for bonus in bonuses), bonuses.count("star")

    def fills(move):
        return not isinstance(move, Skip) and len(sheet.held(move.card).marks) == 8

    if rule is Rule.LIGHTNING:
        least = min(sheet.prices(sight.called).values())

        def pays_right(move):
            return (
                isinstance(move, Skip)
                if least > 1
                else isinstance(move, Mark) and paid(sight, move) == least
            )

        return pays_right(best) and not pays_right(played)
    measure = {Rule.FILL: fills, Rule.LINES: wins, Rule.SET_UP: sets_up, Rule.DRAFT: keeps}[rule]
    return measure(best) > measure(played)

"""What the coach of Word Dice says. Nothing here names a word that the player has yet to find."""

from math import floor
from typing import Final, NamedTuple

from game.core.habits import NO_HABIT
from game.host.scripts import Goal
from game.word_dice.coach.habits import NO_WORD, REROLLS, SHORT_WORDS, Advice
from game.word_dice.coach.rerolls import RerollReview
from game.word_dice.coach.technique import Technique
from game.word_dice.dice import REROLL
from game.word_dice.judging import Judgement
from game.word_dice.rules import Turn
from game.word_dice.solver import Find
from ui.i18n import signed, tr
from ui.wording.coach import no_habit
from ui.wording.dice import face_name
from ui.wording.glossary import shown_word
from ui.wording.judging import refusal
from ui.wording.rich import Rich, rich
from ui.wording.word_dice import sum_in_words

MOST_WAYS: Final = 3


class Way(NamedTuple):
    """A word, and how it could have been found."""

    find: Find
    how: Rich


def habit_names() -> dict[str, str]:
    return {habit: name for habit, (name, _) in _habits().items()}


def lesson(advice: Advice) -> Rich | str:
    """The habit that cost the most on a throw, or praise if none did."""
    if not advice.losses:
        return _praise(advice)
    name, tip = _habits()[max(advice.losses, key=advice.losses.__getitem__)]
    return rich("^{habit}.^ {tip}", habit=name, tip=tip)


def _habits() -> dict[str, tuple[str, str]]:
    return {
        Technique.PLURAL: (
            tr("Missing the plural"),
            tr("Before you end a turn, try your word in the plural."),
        ),
        Technique.LONGER: (
            tr("Stopping too soon"),
            tr("Keep your word in the rack, and try other dice before it and after it."),
        ),
        Technique.SPARE_JOKER: (
            tr("Costly jokers"),
            tr("A joker loses the bonus of 4. Look for a word that needs none."),
        ),
        Technique.OGONEK: (
            tr("Leaving the ogonek"),
            tr("Each accent earns 4 points. Look for a word with more of them."),
        ),
        Technique.TURNED: (
            tr("Not turning dice"),
            tr("Read every W as an M too, and every Z as an N."),
        ),
        Technique.USE_JOKER: (
            tr("Avoiding jokers"),
            tr("Think of a long word that is nearly there, and let a joker fill the gap."),
        ),
        SHORT_WORDS: (
            tr("Short words"),
            tr("Shuffle and look again: the dice held a longer word."),
        ),
        NO_WORD: (
            tr("Finding no word"),
            tr("Check any short noun first. Then look for a better one."),
        ),
        REROLLS: (
            tr("Wasting the ?"),
            tr("Throw the ? itself again, early in the turn. That risks nothing."),
        ),
        NO_HABIT: no_habit(),
    }


def throw_title(advice: Advice) -> Rich:
    turn = advice.throw.turn
    return rich(
        tr("Throw {number}: *{word}* {points}"),
        number=turn.number,
        word=shown_word(turn) or tr("no word"),
        points=signed(turn.score.total, plus=True),
    )


def ways(advice: Advice) -> list[Way]:
    """The better words, the least first: the nearest to the player's own, the best, and others."""
    throw = advice.throw
    tipped = [Way(tip.find, rich(_how(tip.technique))) for tip in advice.tips]
    best = [way for way in tipped if throw.everyday and way.find.points >= throw.everyday.points]
    if throw.missed and throw.everyday and not best:
        best = [Way(throw.everyday, rich(tr("The best *everyday* word.")))]
    rare = []
    to_beat = max([throw.taken, *(way.find.points for way in [*tipped, *best])])
    if throw.best and throw.best.points > to_beat:
        rare = [Way(throw.best, rich(tr("A *rarer* word scores more.")))]
    chosen = list(dict.fromkeys([*best[:1], *tipped[:1], *rare, *tipped]))[:MOST_WAYS]
    return sorted(chosen, key=lambda way: way.find.points)


def _how(technique: Technique) -> str:
    return {
        Technique.PLURAL: tr("The *plural* of your word was there."),
        Technique.LONGER: tr("Your word was inside a *longer* one."),
        Technique.SPARE_JOKER: tr("It needs no *joker*, so it earns the bonus of 4."),
        Technique.SHARED_OGONEK: tr("*One ogonek* serves every letter, for 4 points each."),
        Technique.OGONEK: tr("Each *ogonek* earns 4 points."),
        Technique.TURNED: tr("*Turn* a die: W is M, and Z is N."),
        Technique.USE_JOKER: tr("A *joker* gives enough letters to pay for itself."),
    }[technique]


def _praise(advice: Advice) -> Rich | str:
    """For a throw on which no everyday word was missed."""
    throw = advice.throw
    if throw.turn.throw.other or throw.missed or not throw.taken:
        return "" if throw.best or throw.turn.throw.other else tr("This throw held no noun")
    return unbeaten(throw.turn, by_rare_words=throw.available == throw.taken)


def unbeaten(turn: Turn, *, by_rare_words: bool) -> Rich:
    """For a word that no everyday word beats."""
    if turn.unspent:
        return rich(tr("^A fine word for these dice!^ The *?* went unused."))
    if by_rare_words:
        return rich(tr("^No word beats that!^"))
    return rich(tr("^No everyday word beats that!^"))


def worth(judged: Judgement) -> Rich:
    """Of a word that is laid on the board."""
    if not judged.accepted:
        return refusal(judged)
    line, parts = "*{word}* {sum} = ^{points}^", sum_in_words(judged.laying.score)
    if judged.laying.score.length == judged.points:
        line = "*{word}* ^{points}^"
    return rich(line, word=judged.word, sum=parts, points=judged.points)


def reroll_verdict(reroll: RerollReview) -> Rich:
    if reroll.sound and reroll.chosen is None:
        line = tr("*The ?* went unused. Throwing it again adds under a point.")
    elif reroll.sound:
        line = tr("*The ?* was well used, on {chosen}.")
    elif reroll.chosen is None:
        line = tr("*The ?* went unused. Throwing it again averages ^{more}^ instead of {less}.")
    else:
        line = tr("*The ?* on {chosen} averages {less}. On the ? itself it averages ^{more}^.")
    face = REROLL if reroll.chosen is None else reroll.throw.faces[reroll.chosen]
    less, more = (signed(floor(mean + 0.5)) for mean in (reroll.chosen_worth, reroll.safe_worth))
    return rich(line, chosen=face if face == REROLL else face_name(face), less=less, more=more)


def goal_headline(goal: Goal, points: int) -> str:
    """Over the dice of a puzzle or another try, with the best word so far worth so much."""
    if points >= goal.target:
        return tr("You have reached the target!")
    return tr("Find a word for %n point(s)", None, goal.target)


def goal_passed(goal: Goal, word: str) -> Rich:
    line = tr("No everyday word beats ^{word}^. Look for a rarer one, for {best}, or end the turn.")
    return rich(line, word=word, best=goal.best)

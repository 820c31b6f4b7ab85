"""What is said of the word in a rack."""

from game.word_dice.host.views import DiceView
from game.word_dice.judging import Judgement
from game.word_dice.scoring import SHORTEST_WORD
from game.word_dice.solver import Find
from game.words import vietnamese
from game.words.language import WORD_LANGUAGES
from game.words.referee import Verdict
from ui.i18n import tr
from ui.presenters.page import Surface
from ui.wording.judging import missing, refusal, spelling_offer, why_a_noun
from ui.wording.meanings import in_brief
from ui.wording.rich import Rich, rich
from ui.wording.word_dice import sum_in_words
from ui.wording.word_dice_coach import goal_passed


def status(view: DiceView, surface: Surface, hinted: Find | None) -> tuple[str | Rich, bool]:
    """The line under the rack, and whether it is a warning. `hinted` has been given away."""
    attempt, laying, best = view.attempt, view.attempt.laying, view.attempt.best
    if attempt.asking_to_end:
        cost = view.penalty
        return (tr("Having no word costs %n point(s).", None, cost) if cost else ""), True
    if attempt.choosing_die:
        warning = tr("*{word}* counts only while the dice can still spell it.")
        return (rich(warning, word=best.word) if best else ""), False
    if attempt.broken:
        return rich(tr("The dice no longer spell *{word}*."), word=attempt.broken), True
    if attempt.spelling:
        return spelling_offer(attempt.spelling), False
    if checked := attempt.checked:
        return (_accepted if checked.accepted else _refused)(view, checked), not checked.accepted
    if laying.missing:
        return missing(laying.missing), True
    for_the_table = view.throw.other and not vietnamese.translations(attempt.word)
    if for_the_table and len(laying.places) >= SHORTEST_WORD:
        worth = tr("*{word}*: worth {points} if the table agrees.")
        return rich(worth, word=attempt.word.strip(), points=laying.score.total), False
    if len(laying.places) >= SHORTEST_WORD:
        worth = tr("%n letter(s): worth {points} if it counts.", None, len(laying.places))
        return worth.format(points=laying.score.total), False
    if hinted and not attempt.matches(hinted) and (told := in_brief(view.throw, hinted.word)):
        return told, False
    return _how_to_lay(view, surface), False


def best_so_far(view: DiceView) -> str | Rich:
    best, line = view.attempt.best, tr("Best so far: *{word}* ^{points}^")
    if not best and view.throw.other and view.attempt.doubtful:
        claim = view.attempt.doubtful[0]
        return rich(line, word=claim.word, points=claim.laying.score.total)
    if not best:
        return ""
    # A slip has no room for the sum.
    if best.laying.score.length != best.points and not view.options.all_play:
        line = tr("Best so far: *{word}* {sum} = ^{points}^")
    return rich(line, word=best.word, sum=sum_in_words(best.laying.score), points=best.points)


def _accepted(view: DiceView, checked: Judgement) -> str | Rich:
    if view.goal and checked.points >= view.goal.target > 0:
        return goal_passed(view.goal, checked.word)
    if checked.verdict is not Verdict.OK:
        noted = tr("^{word}^ is worth {points} if the table agrees. Try for more, or end the turn.")
        return rich(noted, word=checked.word, points=checked.laying.score.total)
    good = tr("^{word}^ counts, for {points}! Try for more, or end the turn.")
    surprise = why_a_noun(view.throw, checked.word)
    return surprise or rich(good, word=checked.word, points=checked.points)


def _refused(view: DiceView, checked: Judgement) -> Rich:
    if view.options.all_play:
        vote = tr("Try another, or put it to the vote.") if checked.open_to_vote else ""
        return Rich((*refusal(checked).pieces, (f" {vote}", "")))
    if checked.verdict is not Verdict.UNKNOWN or checked.reason:
        return refusal(checked)
    later = tr("*{word}* is not in the word list. The table can vote on it after the turn.")
    if view.seating.one_person:
        later = tr("*{word}* is not in the word list. You can accept it after the turn.")
    return rich(later, word=checked.word)


def _how_to_lay(view: DiceView, surface: Surface) -> str:
    if surface is Surface.PHONE:
        if view.options.all_play and not view.attempt.word:
            return tr("Nobody sees your word until all are in.")
        if view.throw.other:
            return tr("Write a word from these dice.")
        return tr("Tap a letter of your word to change it.") if view.attempt.word else ""
    if view.attempt.laying.word[-1:] in WORD_LANGUAGES[view.throw.language].accents.values():
        return tr("No Polish keys? Type ~ after a letter for its ogonek.")
    if view.options.all_play:
        return tr("Type your word, or click its dice.")
    return tr("Type a word, or click or drag the dice.")

"""What is said of one word, in any pace and on any screen: why it counts or not, and its cheer."""

from game.word_dice.judging import Judgement
from game.word_dice.laying import Throw
from game.word_dice.scoring import GREAT, SUPERB
from game.words.nouns import noun_list
from game.words.reasons import Objection, Reason
from game.words.referee import Verdict
from ui.i18n import listed, tr
from ui.wording.meanings import class_name, definition_on
from ui.wording.rich import Rich, rich


def refusal(checked: Judgement) -> Rich:
    if checked.verdict is Verdict.NOT_ON_DICE:
        return missing(checked.laying.missing)
    if checked.reason:
        return _teaching(checked.word, checked.reason)
    reasons = {
        Verdict.TOO_SHORT: tr("*{word}* is too short: a word needs 3 letters."),
        Verdict.ABBREVIATION: tr("*{word}* is an abbreviation, and those don't count."),
        Verdict.NOT_A_NOUN: tr("*{word}* is a word, but not a common noun in its base form."),
        Verdict.RUDE: tr("By our house rule, rude words don't count."),
        Verdict.UNKNOWN: tr("*{word}* is not in the word list."),
    }
    return rich(reasons[checked.verdict], word=checked.word)


def missing(letters: tuple[str, ...]) -> Rich:
    names = listed([letter.upper() for letter in dict.fromkeys(letters)])
    return rich(tr("No die is left for *{letters}*."), letters=names)


def spelling_offer(offer: Judgement) -> Rich:
    line = tr("Do you mean ^{word}^? With its accents it scores {points}.")
    return rich(line, word=offer.word, points=offer.points)


def take_spelling(offer: Judgement) -> str:
    return tr("Check “{word}”").format(word=offer.word)


def why_a_noun(throw: Throw, word: str) -> Rich | None:
    """For a word such as "know", which counts though it is mainly something else."""
    if throw.other or not noun_list(throw.language).is_surprising(word):
        return None
    gist = definition_on(throw, word).gist
    line = tr("^{word}^ counts as a noun: {sense}")
    return rich(line, word=word, sense=gist) if gist else None


def cheer_for(points: int) -> str:
    """Empty for all but a great word."""
    if points >= SUPERB:
        return tr("Magnificent!")
    return tr("What a word!") if points >= GREAT else ""


def _teaching(word: str, reason: Reason) -> Rich:
    lines = {
        Objection.FORM_OF_NOUN: tr("*{word}* is a form of *{lemma}*. Only the base form counts."),
        Objection.NAME: tr("*{lemma}* is a proper name, and those don't count."),
        Objection.NEGATED_GERUND: tr("*{word}* only negates *{lemma}*, so it doesn't count."),
        Objection.OTHER_CLASS: tr("*{word}* is {word_class}, not a noun.")
        if reason.lemma == word
        else tr("*{word}* is a form of *{lemma}*, which is {word_class}."),
    }
    word_class = class_name(reason.word_class)
    return rich(lines[reason.why], word=word, lemma=reason.lemma, word_class=word_class)

"""`judge` and `solve`."""

from argparse import Namespace

from game.commands.output import report, say
from game.word_dice.dice import parse_faces
from game.word_dice.judging import Judgement, judge
from game.word_dice.laying import Throw
from game.word_dice.scoring import SHORTEST_WORD, WordScore
from game.word_dice.solver import best_of_all
from game.words.meanings import sense_to_show
from game.words.reasons import Objection, Reason
from game.words.referee import Referee, Verdict


def judge_words(arguments: Namespace) -> int:
    throw = Throw(parse_faces(arguments.dice), arguments.language)
    referee = Referee(arguments.language)
    for typed in arguments.words:
        judged = judge(typed, throw, referee)
        fields = {"word": judged.word, "verdict": judged.verdict, "points": judged.points}
        report(arguments.json, fields, f"{judged.word}: {_explain(judged, referee)}")
    return 0


def solve(arguments: Namespace) -> int:
    throw = Throw(parse_faces(arguments.dice), arguments.language)
    finds = best_of_all(throw, arguments.top)
    for find in finds:
        line = f"{find.word:<10}  {_sum(throw.lay(find.word).score)}"
        report(arguments.json, {"word": find.word, "points": find.points}, line)
    if not finds and not arguments.json:
        say("These dice spell no noun.")
    return 0


def _explain(judged: Judgement, referee: Referee) -> str:
    if judged.reason:
        return _in_words(judged.reason, judged.word)
    match judged.verdict:
        case Verdict.OK:
            shown = sense_to_show(judged.word, referee.language)
            sense = f" (as a noun: {shown.senses[0]})" if shown else ""
            return _sum(judged.laying.score) + sense
        case Verdict.TOO_SHORT:
            return f"too short (a word needs {SHORTEST_WORD} letters)"
        case Verdict.NOT_ON_DICE:
            return f"not on the dice (missing {', '.join(judged.laying.missing).upper()})"
        case Verdict.ABBREVIATION:
            return "an abbreviation"
        case Verdict.NOT_A_NOUN:
            return "not a common noun in its base form"
        case _:
            return "unknown word"


def _in_words(reason: Reason, word: str) -> str:
    match reason.why:
        case Objection.FORM_OF_NOUN:
            return f"a form of {reason.lemma}"
        case Objection.NEGATED_GERUND:
            return f"the negation of {reason.lemma}"
        case Objection.NAME | Objection.OTHER_CLASS if reason.lemma.lower() != word:
            return f"a form of the {reason.word_class} {reason.lemma}"
        case _:
            return f"{'an' if reason.word_class[0] in 'aeiou' else 'a'} {reason.word_class}"


def _sum(score: WordScore) -> str:
    parts = ((score.length, "length"), (score.ogonek, "ogonek"), (score.no_joker, "no joker"))
    return f"{score.total} = " + " + ".join(f"{points} {name}" for points, name in parts if points)

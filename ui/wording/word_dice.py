"""What the table of Word Dice says."""

from math import ceil

from game.core.players import Helps, Player
from game.word_dice.coach.hints import is_childs
from game.word_dice.events import words_of
from game.word_dice.hindsight import Hindsight
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.views import DiceView, WordDiceView
from game.word_dice.scoring import SHORTEST_WORD, WordScore
from game.word_dice.solver import Find
from game.words.language import WORD_LANGUAGES
from game.words.referee import Verdict
from ui.i18n import points_in_words, signed, tr
from ui.wording.glossary import shown_word
from ui.wording.judging import cheer_for, missing, refusal, spelling_offer, why_a_noun
from ui.wording.meanings import definition_on, in_brief
from ui.wording.players import level_name
from ui.wording.rich import Rich, rich
from ui.wording.seats import SeatFacts, SeatWords, absence, badge_of
from ui.wording.word_dice_coach import goal_headline, goal_passed
from ui.wording.word_languages import language_wordings, own_words_name, wording_of


def minutes(seconds: float) -> str:
    whole = ceil(seconds - 1e-6)
    return f"{whole // 60}:{whole % 60:02}"


def score_parts(score: WordScore) -> list[tuple[str, int]]:
    parts = [
        (tr("length"), score.length),
        (tr("ogonek"), score.ogonek),
        (tr("no joker"), score.no_joker),
        (tr("no word"), -score.penalty),
    ]
    return [(name, points) for name, points in parts if points]


def score_lines(score: WordScore, letters: int) -> list[tuple[str, int]]:
    lines = score_parts(score) or [(tr("no word"), 0)]
    if letters:
        lines[0] = (tr("%n letter(s)", None, letters), score.length)
    return lines


def rack_fault(fault: DiceFault) -> str:
    return {
        DiceFault.RACK_FULL: tr("Ten dice make ten letters at most"),
        DiceFault.NO_PLACE_FOR_OGONEK: tr(
            "The ogonek needs an A, C, E, L, N, O, S or Z in the rack"
        ),
        DiceFault.REROLL_LATE: tr("A re-roll is only for the first run of the sand"),
        DiceFault.REROLL_SPENT: tr("This re-roll is spent"),
    }[fault]


def sum_in_words(score: WordScore) -> str:
    """Such as "12 + 4 ogonek + 4 no joker"."""
    parts = [
        (tr("{points}", "the points for a word's length, in a sum"), score.length),
        (tr("{points} ogonek"), score.ogonek),
        (tr("{points} no joker"), score.no_joker),
    ]
    return " + ".join(part.format(points=points) for part, points in parts if points)


def helps_in_words(helps: Helps) -> str:
    runs = helps.extra_runs
    named = {
        tr("no clock"): helps.no_clock,
        tr("+%n run(s)", None, runs): runs and not helps.no_clock,
        tr("no penalty"): helps.no_penalty,
        tr("any word"): helps.any_word,
    }
    return ", ".join(name for name, given in named.items() if given)


def languages() -> list[tuple[object, str]]:
    return [(code, wording.name) for code, wording in language_wordings().items()]


def subtitle(view: DiceView) -> str:
    players = [view.seating.players[seat] for seat in view.seating.present]
    first, *others = {words_of(view.options, player) for player in players}
    words = tr("each in their own language") if others else wording_of(first).nouns
    if view.turns_left is not None:
        to_go = tr("%n throw(s) to go", None, view.turns_left)
        goal = tr("Find the best word") if view.turns_left == 1 else to_go
    elif view.target_reached and not view.finished:
        goal = tr("Last round")
    elif len(view.seating.players) == 1 and view.lesson_step is None:
        goal = tr("Reach {target} in few throws")
    else:
        goal = tr("First to {target}")
    return f"{goal.format(target=view.options.target)} · {words}"


def headline(view: WordDiceView, hint: str = "") -> str:
    name = view.thrower.name
    if view.phase is Phase.VOTE:
        alone = view.seating.one_person
        return tr("Does it count?") if alone else tr("Everyone, does it count?")
    if view.phase is Phase.SCORED:
        turn = view.turns[-1]
        if turn.word is None:
            return tr("No word this time, {name}").format(name=name)
        points = turn.score.total
        scores = tr("{name} scores %n point(s)", None, points).format(name=name)
        return f"{cheer(view)} {scores}".lstrip()
    if view.replay:
        move = tr("{name} throws a die again") if view.rerolls else tr("{name} throws the dice")
        return move.format(name=name)
    if view.bot_turn:
        return tr("{name} is playing").format(name=name)
    if view.attempt.choosing_die:
        return tr("{name}, pick a die to throw again").format(name=name)
    if view.attempt.asking_to_end:
        return tr("{name}, end the turn with no word?").format(name=name)
    if view.goal and not hint:
        return goal_headline(view.goal, view.attempt.best.points if view.attempt.best else 0)
    return hint or task(view, view.thrower)


def task(view: DiceView, player: Player) -> str:
    wording = wording_of(words_of(view.options, player))
    line = wording.make_a_word if player.helps.any_word else wording.make_a_noun
    return line.format(name=player.name)


def cheer(view: WordDiceView) -> str:
    """For a great word that has just been scored."""
    return cheer_for(view.turns[-1].score.total) if view.praised else ""


def hint(view: DiceView, find: Find | None, step: int) -> str:
    if find is None:
        return tr("Hint: these dice spell no noun")
    if view.attempt.matches(find):
        if is_childs(view.player.helps):
            return tr("Hint: you have a good word already")
        return tr("Hint: no everyday word beats yours")
    letters = len(find.word)
    if step == 1:
        return tr("Hint: look for %n letter(s)", None, letters)
    if step == 2:
        return tr("Hint: %n letter(s), starting with {letter}", None, letters).format(
            letter=find.word[0].upper()
        )
    return tr("Hint: {word}, for {points}").format(word=find.word.upper(), points=find.points)


def hand_over_text(view: WordDiceView) -> str:
    if view.turns_left is not None:
        return tr("The same dice as before. Can you do better?")
    to_go = view.options.target - view.scores[view.active]
    goal = tr("%n point(s) to go.", None, to_go)
    sand = tr("The sand waits until you throw.") * view.timed
    helps = helps_in_words(view.thrower.helps)
    return f"{goal} {sand}" + ("\n" + tr("Helps: {helps}").format(helps=helps)) * bool(helps)


def status(view: DiceView, hinted: Find | None = None) -> tuple[str | Rich, bool]:
    """The line under the rack, and whether it is a warning. `hinted` has been given away."""
    attempt = view.attempt
    laying, checked, best = attempt.laying, attempt.checked, attempt.best
    if view.attempt.asking_to_end:
        cost = view.penalty
        return (tr("Having no word costs %n point(s).", None, cost) if cost else ""), True
    if view.attempt.choosing_die:
        warning = tr("*{word}* counts only while the dice can still spell it.")
        return (rich(warning, word=best.word) if best else ""), False
    if attempt.broken:
        return rich(tr("The dice no longer spell *{word}*."), word=attempt.broken), True
    if attempt.spelling:
        return spelling_offer(attempt.spelling), False
    if checked and view.goal and checked.points >= view.goal.target > 0:
        return goal_passed(view.goal, checked.word), False
    if checked and checked.verdict is Verdict.OK:
        if surprise := why_a_noun(view.throw, checked.word):
            return surprise, False
        good = tr("^{word}^ counts, for {points}! Try for more, or end the turn.")
        return rich(good, word=checked.word, points=checked.points), False
    if checked and checked.accepted:
        noted = tr("^{word}^ is worth {points} if the table agrees. Try for more, or end the turn.")
        return rich(noted, word=checked.word, points=checked.laying.score.total), False
    if checked and checked.verdict is Verdict.UNKNOWN and not checked.reason:
        later = (
            tr("*{word}* is not in the word list. You can accept it after the turn.")
            if view.seating.one_person
            else tr("*{word}* is not in the word list. The table can vote on it after the turn.")
        )
        return rich(later, word=checked.word), True
    if checked:
        return refusal(checked), True
    if laying.missing:
        return missing(laying.missing), True
    if view.throw.other and len(laying.places) >= SHORTEST_WORD:
        worth = tr("*{word}*: worth {points} if the table agrees.")
        return rich(worth, word=attempt.word.strip(), points=laying.score.total), False
    if len(laying.places) >= SHORTEST_WORD:
        letters = len(laying.places)
        worth = tr("%n letter(s): worth {points} if it counts.", None, letters)
        return worth.format(points=laying.score.total), False
    if hinted and not attempt.matches(hinted) and (told := in_brief(view.throw, hinted.word)):
        return told, False
    if laying.word[-1:] in WORD_LANGUAGES[view.throw.language].accents.values():
        return tr("No Polish keys? Type ~ after a letter for its ogonek."), False
    return tr("Type a word, or click or drag the dice."), False


def best_so_far(view: DiceView, *, with_sum: bool = True) -> str | Rich:
    best = view.attempt.best
    if not best and view.throw.other and view.attempt.doubtful:
        claim = view.attempt.doubtful[0]
        line = tr("Best so far: *{word}* ^{points}^")
        return rich(line, word=claim.word, points=claim.laying.score.total)
    if not best:
        return ""
    parts = sum_in_words(best.laying.score)
    line = tr("Best so far: *{word}* {sum} = ^{points}^")
    if best.laying.score.length == best.points or not with_sum:
        line = tr("Best so far: *{word}* ^{points}^")
    return rich(line, word=best.word, sum=parts, points=best.points)


def best_explained(view: WordDiceView) -> str:
    best = view.attempt.best
    if not best:
        return ""
    return str(in_brief(view.throw, best.word) or definition_on(view.throw, best.word))


def question(view: WordDiceView) -> str:
    """The line over the words that are put to the vote."""
    if view.throw.other:
        return tr("Is this a noun in {name}'s language?").format(name=view.thrower.name)
    if view.seating.one_person:
        return tr("The word list would not take this. If you know it to be right, it counts.")
    line = tr("The word list would not take this from {name}. If the table agrees, it counts.")
    return line.format(name=view.thrower.name)


def afterword(view: WordDiceView, hindsight: Hindsight | None) -> str | Rich:
    """The line under a scored word."""
    turn = view.turns[-1]
    if view.struck:
        return tr("The table struck a word.")
    if view.goal and turn.score.total < view.goal.target:
        return tr("The target is %n point(s).", None, view.goal.target)
    if hindsight and hindsight.spellings:
        line = tr("Instead of *{word}*, did you mean: ^{spellings}^?")
        return rich(line, word=hindsight.misspelt, spellings=", ".join(hindsight.spellings))
    if not hindsight or not hindsight.everyday:
        return ""
    if turn.score.total < hindsight.everyday[0].points:
        return tr("Click one of the best words to see it laid, and what it means.")
    if not view.praised:
        return ""
    if any(find.points > turn.score.total for find in hindsight.rare):
        return rich(tr("^No everyday word beats that!^"))
    return rich(tr("^No word beats that!^"))


def readers(view: DiceView) -> list[str]:
    """The languages that people at the table read, as far as it knows."""
    people = [view.seating.players[seat] for seat in view.seating.people]
    return [
        code for each in people for code in (each.window_language, each.words) if code is not None
    ]


def sand_caption(view: WordDiceView, run: int) -> str:
    if view.timed:
        return tr("Run {run} of {runs}").format(run=max(1, run), runs=view.sand.runs)
    return "" if view.bot_turn else tr("Take your time")


def reroll_note(view: WordDiceView) -> str:
    if not view.may_reroll:
        return ""
    if not view.timed:
        return tr("re-roll open")
    return tr("re-roll open for {time}").format(
        time=minutes(view.sand.run_seconds - view.sand.used)
    )


def seat_words() -> SeatWords:
    return SeatWords(
        tr("joins after this throw"),
        tr("You join between throws, in the last seat, level with the lowest score."),
        tr("Your turns are skipped, with no penalty, until you are back."),
        tr("{name} plays the last turn again, with the same dice and new sand."),
        tr("Everyone plays the last throw again, with the same dice and new sand."),
    )


def seats(view: DiceView) -> list[SeatFacts]:
    tokens, facts = view.tokens, []
    for seat, player in enumerate(view.seating.players):
        gone, note = seat not in view.seating.playing, absence(view.seating, seat)
        if not note and (turns := [turn for turn in view.turns if turn.seat == seat]):
            word = shown_word(turns[-1]) or tr("no word")
            note = f"{word} {signed(turns[-1].score.total, plus=True)}"
        score = view.scores[seat]
        own = words_of(view.options, player)
        words = own_words_name(own) if own != view.options.language else ""
        helps = ", ".join(filter(None, [words, helps_in_words(player.helps)]))
        if player.bot:
            note = note or level_name(player.bot)
        summary = " · ".join(filter(None, [player.name, points_in_words(score), note, helps]))
        progress, active = score / view.options.target, seat == view.active
        shown = tokens[seat], player.name, score, note, active, gone, summary, progress, helps
        facts.append(SeatFacts(*shown, badge=badge_of(view.seating, seat)))
    return facts

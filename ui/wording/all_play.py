"""What a table of all play says."""

from msgspec.structs import replace

from game.word_dice.host.all_play.reveal import Answer
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.rules import Turn
from game.word_dice.solver import Find
from ui.i18n import listed, tr
from ui.wording import word_dice
from ui.wording.glossary import shown_word
from ui.wording.judging import cheer_for, refusal
from ui.wording.meanings import Definition, definition_on, in_brief
from ui.wording.rich import Rich

# More names than this make a headline too long.
_MOST_NAMED = 2


def headline(view: AllPlayView) -> str:
    """For the table as a whole. Once a throw is scored, `about` has more to say."""
    thrower = view.thrower.name
    if view.replay and view.stage is Stage.THINK:
        move = tr("{name} throws a die again") if view.rerolls else tr("{name} throws the dice")
        return move.format(name=thrower)
    match view.stage:
        case Stage.CUP:
            return tr("{name}, throw for everyone").format(name=thrower)
        case Stage.SETTLE if view.is_bot(view.cup):
            return tr("{name} may throw one die again").format(name=thrower)
        case Stage.SETTLE:
            return tr("{name}, pick a die to throw again").format(name=thrower)
        case Stage.THINK | Stage.ENTRY if view.active is not None:
            return _task(view, view.active)
        case Stage.THINK:
            return tr("Everyone, think of a noun")
        case Stage.ENTRY if len(view.waiting_for) > _MOST_NAMED or not view.waiting_for:
            return tr("Waiting for the last words")
        case Stage.ENTRY:
            names = [view.seating.players[seat].name for seat in view.waiting_for]
            return tr("Waiting for {names}").format(names=listed(names))
        case Stage.VOTE if view.claim:
            return tr("Does “{word}” count?").format(word=shown_word(view.claim.turn))
    return about(view, view.answers[-1])


def about(view: AllPlayView, answer: Answer) -> str:
    name = view.seating.players[answer.seat].name
    if answer.turn.word is None:
        return tr("No word this time, {name}").format(name=name)
    if answer.doubtful:
        return tr("{name} hopes for %n point(s)", None, answer.points).format(name=name)
    scores = tr("{name} scores %n point(s)", None, answer.points).format(name=name)
    return f"{cheer(answer)} {scores}".lstrip()


def cheer(answer: Answer) -> str:
    return cheer_for(answer.points) if answer.praised else ""


def definition(view: AllPlayView, turn: Turn, answer: Answer | None) -> Definition:
    """Of the word on the dice. A doubtful one comes with the news that there will be a vote."""
    found = definition_on(turn.throw, turn.word or "", word_dice.readers(view))
    if not (answer and answer.doubtful):
        return found
    if turn.throw.other:
        line = tr("{name}, what does it mean? The table will say whether it counts.")
        return replace(found, note=line.format(name=view.seating.players[turn.seat].name))
    vote = tr("The word list would not take it, so the table will vote.")
    return replace(found, note=f"{vote} ({found.note})" if found.senses and found.note else vote)


def nobody_found(turn: Turn) -> str:
    return tr("Nobody found “{word}”, for {points}").format(word=turn.word, points=turn.score.total)


def unbeaten(view: AllPlayView, answer: Answer) -> str:
    name = view.seating.players[answer.seat].name
    return tr("{name} found the best word!").format(name=name)


def status(view: AllPlayView, hinted: Find | None = None) -> tuple[str | Rich, bool]:
    """The line under this seat's word, and whether it is a warning."""
    attempt, checked = view.attempt, view.attempt.checked
    if attempt.asking_to_end or attempt.spelling:
        return word_dice.status(view)
    if checked and not checked.accepted:
        vote = tr("Try another, or put it to the vote.") if checked.open_to_vote else ""
        return Rich((*refusal(checked).pieces, (f" {vote}", ""))), True
    if attempt.word or checked:
        return word_dice.status(view)
    if hinted and (told := in_brief(view.throw, hinted.word)):
        return told, False
    return tr("Type your word, or click its dice."), False


def end_label(view: AllPlayView) -> str:
    """For the button that ends this seat's entry."""
    attempt = view.attempt
    if attempt.asking_to_end:
        return tr("Yes, end it")
    if attempt.checked and attempt.checked.open_to_vote and not attempt.checked.accepted:
        return tr("Put it to the vote")
    return tr("I have finished") if attempt.has_word or attempt.word else tr("I have no word")


def next_label(view: AllPlayView) -> str:
    """For the gold button of the reveal and the score."""
    if view.stage is Stage.REVEAL:
        to_come = len(view.seating.playing) - len(view.answers)
        if to_come == 1:
            return tr("And the best word…")
        return tr("Next word") if to_come > 0 else tr("Go on")
    if view.finished:
        return tr("See the result")
    name = view.seating.players[view.next_seat].name
    if view.next_seat in view.on_phones or view.latecomers:
        return tr("Next: {name}").format(name=name)
    return tr("{name}, throw the dice").format(name=name)


def sand_caption(view: AllPlayView) -> str:
    if not view.timed:
        return tr("Take your time")
    if view.stage is Stage.SETTLE:
        return tr("for the re-roll")
    if view.stage is Stage.ENTRY and view.sand.runs == 1:
        return tr("to enter a word")
    return tr("Run {run} of {runs}").format(run=view.sand.run, runs=view.sand.runs)


def _task(view: AllPlayView, seat: int) -> str:
    name = view.seating.players[seat].name
    if view.seat == seat and view.attempt.asking_to_end:
        return tr("{name}, end the turn with no word?").format(name=name)
    if view.handing_over and view.out_of_time is not None:
        late = view.seating.players[view.out_of_time].name
        return tr("Time is up, {late}. {name}, take the laptop").format(late=late, name=name)
    if view.handing_over:
        return tr("{name}, take the laptop").format(name=name)
    if seat == view.entrant:
        return tr("{name}, enter your word").format(name=name)
    return word_dice.task(view, view.seating.players[seat])

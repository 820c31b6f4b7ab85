"""What is said when the table accepts a word or strikes one."""

from game.word_dice.host.views import DiceView
from game.word_dice.host.votes import Claim
from ui.i18n import listed, signed, tr
from ui.wording.glossary import shown_word
from ui.wording.rich import Rich, rich


def accept_label(word: str, points: int) -> str:
    return tr("Accept “{word}” for {points}").format(word=word, points=points)


def refuse_label(claim: Claim) -> str:
    assert claim.otherwise
    word, points = shown_word(claim.otherwise), claim.otherwise.score.total
    if word:
        return tr("No, keep “{word}” for {points}").format(word=word, points=points)
    return tr("No, score {points}").format(points=signed(points))


def question(view: DiceView, claim: Claim) -> str:
    name = view.seating.players[claim.turn.seat].name
    if claim.turn.throw.other:
        line = tr("Is “{word}” a noun in {name}'s language?")
        return line.format(word=shown_word(claim.turn), name=name)
    line = tr("The word list would not take this from {name}. If the table agrees, it counts.")
    return line.format(name=name)


def progress(view: DiceView) -> str:
    """Who has voted, where anyone can."""
    if view.on_phones.isdisjoint(view.voters):
        return ""
    names = [view.seating.players[seat].name for seat in view.voters if seat in view.voted]
    if not (done := len(names)):
        return tr("Vote on your phones, or answer here for everyone.")
    line = tr("{done} of {all} voted: {names}")
    if 2 * done > len(view.voters):
        # At a full table, only the shorter list fits.
        line = tr("{done} of {all} voted. Still to vote: {names}")
        names = [view.seating.players[seat].name for seat in view.voters if seat not in view.voted]
    return line.format(done=done, all=len(view.voters), names=listed(names))


def result(view: DiceView) -> str:
    """How the last vote went. With no phones, the room has just said so itself."""
    last = view.vote_result
    if not last or not view.on_phones:
        return ""
    word = shown_word(last.claim.turn)
    if not last.tally:
        if last.counts:
            return tr("“{word}” counts: decided at the laptop.").format(word=word)
        return tr("“{word}” doesn't count: decided at the laptop.").format(word=word)
    line = (
        tr("“{word}” counts: {ayes} for, {noes} against.")
        if last.counts
        else tr("“{word}” doesn't count: {ayes} for, {noes} against.")
    )
    return line.format(word=word, ayes=last.tally[0], noes=last.tally[1])


def news(view: DiceView) -> str:
    """The last result stays until the next vote is under way."""
    return progress(view) if view.voted else f"{result(view)} {progress(view)}".strip()


def strike_label() -> str:
    return tr("Strike the word")


def strike_headline() -> str:
    return tr("Does the table strike it?")


def strike_question(view: DiceView, claim: Claim) -> Rich:
    word, name = shown_word(claim.turn), view.seating.players[claim.turn.seat].name
    if not claim.otherwise:
        line = tr("Without *{word}*, {name} falls back on another word they checked, or has none.")
        return rich(line, word=word, name=name)
    other, points = shown_word(claim.otherwise), claim.otherwise.score.total
    if other:
        line = tr("Without *{word}*, {name} scores ^{points}^ for *{other}*.")
        return rich(line, word=word, name=name, points=points, other=other)
    line = tr("Without *{word}*, {name} has no word and scores ^{points}^.")
    return rich(line, word=word, name=name, points=signed(points))

"""A phone's part in a vote on a word."""

from msgspec.structs import replace

from game.word_dice.host.intents import Vote
from game.word_dice.host.views import DiceView
from game.word_dice.host.votes import Claim
from ui.i18n import tr
from ui.phones.pages import rack
from ui.phones.pages.common import who
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Layout, Part, Row, Rows, Text, Words
from ui.wording import votes


def ballot(view: DiceView, claim: Claim, offer: Offers) -> Layout:
    turn, players = claim.turn, view.seating.players
    headline = tr("Does {name}'s word count?").format(name=players[turn.seat].name)
    if view.seat in claim.players:
        headline = tr("The table is voting on your word")
    why = tr("Somebody wants to strike it.") if claim.strike else votes.question(view, claim)
    worth = tr("It is worth %n point(s).", None, turn.score.total)
    voters = [
        Row(who(players[seat].name, view.tokens[seat]), players[seat].name, _doing(view, seat))
        for seat in view.voters
    ]
    bottom: list[Part] = []
    if view.has_ballot:
        no = Button(tr("It doesn't count"), offer.intent("refuse", Vote(claim.word, False)))
        yes = Button(tr("It counts"), offer.intent("accept", Vote(claim.word, True)))
        bottom.append(Buttons([no, yes]))
    elif view.on_phones.issuperset(view.voters) and view.voters:
        bottom.append(Text(tr("Waiting for the other votes."), "small"))
    else:
        bottom.append(Text(tr("The laptop can answer for everyone."), "small"))
    middle: list[Part] = [rack.laid(turn.throw, turn.throw.lay(claim.word)), Text(f"{why} {worth}")]
    step = ("vote", view.throws, turn.seat, claim.word, claim.strike)
    return Layout([Words(headline)], [*middle, Rows(voters)], bottom, step)


def with_result(view: DiceView, layout: Layout) -> Layout:
    result = votes.result(view)
    return replace(layout, top=[*layout.top, Text(result, "small")]) if result else layout


def _doing(view: DiceView, seat: int) -> str:
    if seat in view.voted:
        return tr("has voted")
    if seat == view.seat:
        return tr("you")
    return tr("thinking") if seat in view.on_phones else tr("on the laptop")

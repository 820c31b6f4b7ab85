"""What the card of a player's word shows and says in all play."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.rules import Turn
from ui.i18n import signed, tr
from ui.presenters.page import Offer, Role
from ui.wording.glossary import shown_word
from ui.wording.seats import phone_away
from ui.wording.word_languages import wording_of


class Side(StrEnum):
    BLANK = "blank"
    COVERED = "covered"
    OPEN = "open"


class CardFacts(Struct, frozen=True):
    # None for a word that nobody found.
    token: int | None
    name: str
    side: Side
    text: str = ""
    points: str = ""
    lost: bool = False
    lit: bool = False
    crowned: bool = False
    # It lays the word on the dice.
    offer: Offer | None = None

    @property
    def pickable(self) -> bool:
        return self.offer is not None

    @property
    def spoken(self) -> str:
        return f"{self.name}: {self.text} {self.points}".strip()


def cards(view: AllPlayView, missed: Sequence[Turn], laid: Turn | None) -> tuple[CardFacts, ...]:
    """The players' in seating order, and then those of the words that nobody found."""
    answers = {answer.seat: answer for answer in view.answers}
    scored = view.stage is Stage.SCORED
    best = max((answer.points for answer in view.answers if answer.turn.word), default=None)
    found = []
    for seat in sorted(answers if scored else view.seating.playing):
        token, name = view.tokens[seat], view.seating.players[seat].name
        if answer := answers.get(seat):
            found.append(
                CardFacts(
                    token,
                    name,
                    Side.OPEN,
                    shown_word(answer.turn) or tr("no word"),
                    signed(answer.points, plus=True) + ("?" if answer.doubtful else ""),
                    lost=answer.points < 0,
                    lit=laid is not None and laid.seat == seat and laid not in missed,
                    crowned=scored and answer.points == best,
                    offer=_laying(answer.turn) if scored else None,
                )
            )
        elif seat in view.done or view.stage in (Stage.REVEAL, Stage.VOTE):
            found.append(CardFacts(token, name, Side.COVERED, tr("ready")))
        else:
            lit = seat == view.active
            found.append(CardFacts(token, name, Side.BLANK, _doing(view, seat), lit=lit))
    for turn in missed:
        name = wording_of(turn.throw.language).name if len(missed) > 1 else tr("Nobody")
        points = str(turn.score.total)
        found.append(
            CardFacts(
                None,
                name,
                Side.OPEN,
                turn.word or "",
                points,
                lit=turn == laid,
                offer=_laying(turn),
            )
        )
    return tuple(found)


def key_of(turn: Turn) -> str:
    return f"word {turn.seat} {turn.word}"


def _laying(turn: Turn) -> Offer:
    return Offer(Role.PIECE, f"open {key_of(turn)}", opens=key_of(turn))


def _doing(view: AllPlayView, seat: int) -> str:
    if not view.is_bot(seat) and (away := phone_away(view, seat)):
        return away
    if seat == view.entrant:
        return tr("next") if view.handing_over else tr("writing")
    if view.stage is Stage.ENTRY and view.queue[:1] == (seat,) and not view.handing_over:
        return tr("next")
    return tr("waiting") if view.stage is Stage.ENTRY and seat in view.queue else tr("thinking")

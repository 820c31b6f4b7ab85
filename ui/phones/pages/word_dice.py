"""A seat at Word Dice: what both of its paces share, and the printed turns."""

from math import ceil
from typing import Final, Generic, TypeVar

from msgspec.structs import replace

from game.host.effects import Refused
from game.word_dice.host import intents
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.views import DiceView, WordDiceView
from game.word_dice.rules import Turn
from ui.controllers.word_dice.dice_table import DiceController
from ui.controllers.word_dice.game import WordDiceController
from ui.i18n import points_in_words, signed, tr
from ui.phones.pages import rack
from ui.phones.pages.ballot import ballot, with_result
from ui.phones.pages.common import owner, standings
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import (
    Button,
    Buttons,
    Header,
    Layout,
    Part,
    Row,
    Rows,
    Sand,
    Text,
    Words,
)
from ui.wording import word_dice as wording
from ui.wording.judging import take_spelling
from ui.wording.meanings import definition_on
from ui.wording.rich import Rich

V = TypeVar("V", bound=DiceView)

_LOW_SECONDS: Final = 10


class DicePages(Generic[V]):
    def __init__(self, game: DiceController[V]) -> None:
        self._view, self._hints = game.view, game.hints

    def header(self, seat: int) -> Header:
        view = self._view(seat)
        score = view.scores[seat]
        return Header(owner(view), signed(score), f"{points_in_words(score)}. {tr('Scores')}")

    def scores(self, seat: int) -> list[Part]:
        view = self._view(seat)
        return [Words(tr("Scores"), wording.subtitle(view)), standings(wording.seats(view))]

    def refusal(self, seat: int, refused: Refused) -> str:
        fault = refused.reason
        return wording.rack_fault(fault) if isinstance(fault, DiceFault) else ""

    def _at_work(
        self, view: V, offer: Offers, headline: str, status: tuple[str | Rich, bool], end: str
    ) -> Layout:
        """For a seat that is making its word. `end` is for the button that finishes it."""
        assert view.seat is not None
        seat, attempt, step = view.seat, view.attempt, self._hints.step(view.seat)
        if step and not attempt.in_question:
            headline = wording.hint(view, self._hints.answer(seat), step)
        top: list[Part] = [*sand(view), Words(headline, *status)]
        best = Text(wording.best_so_far(view), "small")
        finish = Button(
            end, offer.intent(f"end {attempt.asking_to_end}", intents.EndTurn()) * bool(end)
        )
        if attempt.in_question:
            choosing = attempt.choosing_die
            words = tr("Don't re-roll") if choosing else tr("Keep looking")
            carry_on = Button(words, offer.intent("carry on", intents.CarryOn()), gold=True)
            dice = rack.to_throw_again(view, offer) if choosing else rack.lying(view.throw)
            # Above where "End turn" was, so that no second tap finds it.
            return Layout(top, [dice], [Buttons([finish] * (not choosing)), Buttons([carry_on])])
        last_row = [finish]
        if self._hints.on_offer(seat):
            tap = offer.action(f"hint {step}", lambda _: self._hints.ask(seat))
            last_row.append(Button("", tap, icon="bulb", label=tr("Hint")))
        bottom: list[Part] = [best, Buttons(_checking(view, offer)), Buttons(last_row)]
        return Layout(top, rack.OwnRack(view, offer).parts(), bottom)


def sand(view: DiceView) -> list[Part]:
    if not view.timed:
        return []
    left, whole = view.sand.left, view.sand.runs * view.sand.run_seconds
    return [Sand(ceil(left) / whole, wording.minutes(left), left <= _LOW_SECONDS)]


def word_on_show(turn: Turn, *, meaning: bool = True) -> list[Part]:
    """On the dice, with its sum and what it means."""
    if turn.word is None:
        return []
    laying = turn.throw.lay(turn.word)
    lines = wording.score_lines(turn.score, len(laying.places))
    sum_ = " · ".join(f"{name} {signed(points, plus=True)}" for name, points in lines)
    parts: list[Part] = [rack.laid(turn.throw, laying), Text(sum_)]
    if meaning and not turn.rude:
        told = definition_on(turn.throw, turn.word)
        more = [
            told.note,
            *told.senses[:1],
            *(f"{name}: {words}" for name, words in told.translations),
        ]
        parts.append(
            Text(Rich(((told.word, "*"), *((f"\n{line}", "") for line in more if line))), "paper")
        )
    return parts


def gold(text: str, tap: str) -> Buttons:
    return Buttons([Button(text, tap, gold=True)])


def _checking(view: DiceView, offer: Offers) -> list[Button]:
    attempt = view.attempt
    # Always on offer, so that a tap on its way is not lost while the letters are on theirs.
    clear = Button(tr("Clear"), offer.intent("clear", intents.ClearRack()))
    if not (spelling := attempt.spelling):
        return [
            clear,
            Button(tr("Check word"), offer.intent("check", intents.CheckWord()), gold=True),
        ]
    respell = intents.ReplaceLetters(0, len(attempt.rack.tiles), spelling.word)
    tap = offer.intent("check", respell, intents.CheckWord())
    return [clear, Button(take_spelling(spelling), tap, gold=True)]


class TurnPages(DicePages[WordDiceView]):
    def __init__(self, game: WordDiceController) -> None:
        super().__init__(game)
        self._game = game

    def playing(self, seat: int, offer: Offers) -> Layout:
        view = self._view(seat)
        if view.claim:
            return with_result(view, ballot(view, view.claim, offer))
        page = {
            Phase.HAND_OVER: self._before_the_throw,
            Phase.PLAY: self._in_play,
            Phase.SCORED: self._scored,
        }[view.phase]
        step = (view.phase.value, view.throws, view.active)
        return replace(with_result(view, page(view, offer)), step=step)

    def _before_the_throw(self, view: WordDiceView, offer: Offers) -> Layout:
        scores, headline = [standings(wording.seats(view))], tr("{name}, your turn")
        if view.seat != view.active:
            return Layout([Words(tr("{name} is playing").format(name=view.thrower.name))], scores)
        words = Words(headline.format(name=view.thrower.name), wording.hand_over_text(view))
        throw = gold(tr("Throw the dice"), offer.intent("throw", intents.ThrowDice()))
        return Layout([words], scores, [throw])

    def _in_play(self, view: WordDiceView, offer: Offers) -> Layout:
        if view.seat != view.active:
            words = Words(tr("{name} is playing").format(name=view.thrower.name))
            return Layout([*sand(view), words], [rack.lying(view.throw)])
        end = tr("Yes, end it") if view.attempt.asking_to_end else tr("End turn")
        return self._at_work(view, offer, wording.headline(view), wording.status(view), end)

    def _scored(self, view: WordDiceView, offer: Offers) -> Layout:
        turn, hindsight = view.turns[-1], self._game.hindsight
        finds = hindsight.everyday if hindsight else ()
        others = {f"word {find.word}": find for find in finds if find.word != turn.word}
        if asked := others.get(offer.opened):
            turn = replace(
                turn, word=asked.word, score=turn.throw.lay(asked.word).score, voted=False
            )
        rows = [
            Row(None, find.word, figure=str(find.points), tap=offer.opening(key))
            for key, find in others.items()
        ]
        best: list[Part] = [Text(tr("Best everyday words"), "small"), Rows(rows)]
        bottom = []
        if view.seat in (view.active, view.next_seat):
            following = view.seating.players[view.next_seat].name
            label = (
                tr("See the result") if view.finished else tr("Next: {name}").format(name=following)
            )
            bottom.append(gold(label, offer.intent("go on", intents.PassCup())))
        return Layout(
            [Words(wording.headline(view))], [*word_on_show(turn), *best * bool(rows)], bottom
        )

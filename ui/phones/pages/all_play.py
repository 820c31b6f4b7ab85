"""A seat at all play: a word of its own while the sand runs, and then everyone's."""

from msgspec.structs import replace

from game.word_dice.host import intents
from game.word_dice.host.all_play.intents import KeepDice
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from ui.controllers.word_dice.all_play import AllPlayController
from ui.i18n import tr
from ui.phones.pages import rack
from ui.phones.pages.ballot import ballot, with_result
from ui.phones.pages.common import standings, who
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Layout, Row, Rows, Text, Words
from ui.phones.pages.word_dice import DicePages, gold, sand, word_on_show
from ui.wording import all_play as wording
from ui.wording import word_cards, word_dice


class AllPlayPages(DicePages[AllPlayView]):
    def __init__(self, game: AllPlayController) -> None:
        super().__init__(game)
        self._game = game

    def playing(self, seat: int, offer: Offers) -> Layout:
        view = self._view(seat)
        if view.claim:
            return with_result(view, ballot(view, view.claim, offer))
        page = {
            Stage.CUP: self._before_the_throw,
            Stage.SETTLE: self._settling,
            Stage.THINK: self._thinking,
            Stage.ENTRY: self._thinking,
            Stage.REVEAL: self._showing,
            Stage.SCORED: self._showing,
        }[view.stage]
        # The end of the table's sand is no new step for a seat that has time left.
        stage = Stage.THINK if view.stage is Stage.ENTRY else view.stage
        step = (stage.value, view.throws, len(view.answers))
        return replace(with_result(view, page(view, offer)), step=step)

    def _before_the_throw(self, view: AllPlayView, offer: Offers) -> Layout:
        layout = Layout([Words(wording.headline(view))], [standings(word_dice.seats(view))])
        if view.seat != view.cup:
            return layout
        throw = gold(tr("Throw the dice"), offer.intent("throw", intents.ThrowDice()))
        return replace(layout, bottom=[throw])

    def _settling(self, view: AllPlayView, offer: Offers) -> Layout:
        if not view.may_reroll:
            line = tr("{name} may throw one die again").format(name=view.thrower.name)
            return Layout([*sand(view), Words(line)], [rack.lying(view.throw)])
        keep = Button(tr("Keep these dice"), offer.intent("keep", KeepDice()))
        top = [*sand(view), Words(wording.headline(view))]
        return Layout(top, [rack.to_throw_again(view, offer)], [Buttons([keep])])

    def _thinking(self, view: AllPlayView, offer: Offers) -> Layout:
        count = len(view.seating.playing)
        progress = tr("{done} of {all} are ready").format(done=len(view.done), all=count)
        if not view.rack_open:
            words = Words(tr("Waiting for the last words"), progress)
            return Layout([words], [rack.lying(view.throw)])
        if view.seat in view.done:
            words = Words(tr("Your word is in"), word_dice.best_so_far(view))
            again = Button(tr("Keep looking"), offer.intent("carry on", intents.CarryOn()))
            return Layout(
                [*sand(view), words], [rack.lying(view.throw), Buttons([again]), Text(progress)]
            )
        headline, status = word_dice.task(view, view.player), wording.status(view)
        if view.attempt.asking_to_end:
            headline = tr("{name}, end the turn with no word?").format(name=view.player.name)
        elif not (view.attempt.word or view.attempt.checked):
            status = tr("Nobody sees your word until all are in."), False
        return self._at_work(view, offer, headline, status, wording.end_label(view))

    def _showing(self, view: AllPlayView, offer: Offers) -> Layout:
        """The last word shown, or one that this phone has asked about."""
        missed, answer = self._game.missed, view.answers[-1]
        turn, headline, rows = answer.turn, wording.about(view, answer), []
        for at, card in enumerate(word_cards.cards(view, missed, None)):
            token = None if card.token is None else who(card.name, card.token)
            tap = offer.opening(f"word {at}") if card.turn and card.turn.word else ""
            note, crown = card.name * (token is None), "crown" * card.crowned
            if card.side is word_cards.Side.OPEN:
                rows.append(Row(token, card.text, note or card.name, card.points, crown, tap))
            if card.turn and offer.opened == f"word {at}":
                played = (each for each in view.answers if each.turn == card.turn)
                turn, asked = card.turn, next(played, None)
                headline = wording.about(view, asked) if asked else wording.nobody_found(turn)
        bottom = []
        # The reveal goes on by itself, and twelve people would hurry it past each other.
        if view.stage is Stage.SCORED and (view.finished or view.seat == view.next_seat):
            label = tr("See the result") if view.finished else tr("Throw the dice")
            bottom.append(gold(label, offer.intent("go on", intents.PassCup())))
        return Layout([Words(headline)], [*word_on_show(turn), Rows(rows)], bottom)

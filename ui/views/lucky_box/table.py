"""The screen on which Lucky Box is played."""

from enum import StrEnum

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import LINES, Bonus
from game.lucky_box.chain import Link
from game.lucky_box.events import BonusMark, Keep, Skip
from game.lucky_box.scoring import CARD_POINTS, running_score
from game.lucky_box.sheet import Spot
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.controllers.lucky_box.hints import LuckyBoxHints
from ui.controllers.lucky_box.moment import Phase
from ui.controllers.lucky_box.robot import LuckyBoxRobot
from ui.i18n import tr
from ui.sound import Sound
from ui.theme import Ms, Weight, look, px, target
from ui.views.lesson import Guide
from ui.views.lucky_box import wording
from ui.views.table import Table
from ui.widgets.area import Area
from ui.widgets.art import draw_face_down_numbers
from ui.widgets.base import Label
from ui.widgets.bubble import remark
from ui.widgets.button import Button
from ui.widgets.hand_over import HandOver
from ui.widgets.lucky_box.chain import Chain
from ui.widgets.lucky_box.hand import Hand
from ui.widgets.lucky_box.moon_table import MoonTable
from ui.widgets.lucky_box.numbers import NumberRow, Tracker
from ui.widgets.lucky_box.score_card import ScoreCard
from ui.widgets.lucky_box.tokens import Flight, Pile
from ui.widgets.pointer import Pointer
from ui.widgets.text import Style, line_height, width_of


class LuckyBoxTable(Table):
    def __init__(self, window: QWidget, game: LuckyBoxController) -> None:
        super().__init__(window, "night", game)
        self.game = game
        self.hints: LuckyBoxHints = LuckyBoxHints(game)
        self.robot = LuckyBoxRobot(game)
        self.under_seats = self.moon_table = MoonTable(self)
        self.cover = HandOver(self, draw_face_down_numbers, self.go_on)
        self.numbers = NumberRow(self)
        self.tracker = Tracker(self)
        self.aside = Label(self, Style(17, tone="soft_paper"))
        self.hand = Hand(self)
        self.lightning = Pile(self, Bonus.BOLT)
        self.moons = Pile(self, Bonus.MOON)
        self.chain = Chain(self)
        self.erase = Button(self, game.erase)
        self.go.raise_()
        self.score_card = ScoreCard(self)
        self.pointer = Pointer(self, self._hinted)
        # Another player, whose cards are being looked at.
        self._peek: int | None = None
        self._wiping: tuple[int, int] | None = None

        self.hand.touched.connect(self._touch)
        self.hand.picked.connect(game.pick)
        self.chain.chosen.connect(game.choose_bonus)
        self.seats.picked.connect(self._look_at)
        game.marked.connect(self._collect)
        game.erased.connect(lambda: self.speaker.play(Sound.ERASER))
        self.numbers.flipped.connect(lambda: self.speaker.play(Sound.FLIP))
        game.refused.connect(self._refuse)

    def fill_table(self) -> None:
        game = self.game
        if game.phase is Phase.OVER:
            return
        self.name(tr("Lucky Box"), wording.subtitle(game))
        self.seats.show_seats(wording.seats(game))
        covered = game.phase is Phase.COVER or game.concealed
        turn = game.phase is Phase.TURN and not covered
        self.moon_table.setVisible(game.solo and len(game.state.sheets) == 1 and not self.guide)
        self.moon_table.show_moons(game.sheet().moons)
        self.cover.setVisible(covered)
        for widget in (
            self.headline,
            self.aside,
            self.hand,
            self.lightning,
            self.moons,
            self.score_card,
        ):
            widget.setVisible(not covered)
        for row in (self.numbers, self.tracker):
            row.setVisible(turn)
            row.show_numbers(game.revealed if turn else ())
        self._fill_sheet()
        self._fill_actions()
        if covered:
            self._fill_cover()

    def fill_lesson(self, guide: Guide) -> None:
        self.aside.say("")
        self.erase.setEnabled(guide.target() is self.erase)

    def spoken(self) -> str:
        game = self.game
        if not self.cover.isHidden():
            return self.cover.headline.text()
        # The place of the number tells two turns with the same words apart.
        place = tr("Number {place} of 9").format(place=len(game.revealed)) if game.revealed else ""
        return ". ".join(filter(None, [self.headline.text(), self.aside.text(), place]))

    def step(self) -> object:
        game = self.game
        ready = len(game.picked) == game.state.cards_kept
        # A lesson leads from card to card; a player's own draft keeps its place until it is full.
        picks = len(game.picked) if self.guide else ready
        return (
            game.phase,
            game.seat,
            len(game.match.events),
            game.revealed,
            game.bonus,
            picks,
            self._peek,
        )

    def next_piece(self) -> QWidget | None:
        if gold := self.gold():
            return gold
        prices = self.game.prices
        if prices:
            return self.hand.square(min(prices, key=prices.__getitem__))
        return self.hand.offered[0] if self.hand.offered else None

    def arrange(self) -> None:
        area = self.body()
        area.put(self.cover)
        foot = area.inset(0).bottom(target(50))
        side = area.right(max(px(228), 178), px(18))
        # With two rows of cards, all else gives way, so that a square stays a finger wide.
        one_row = area.w / max(3, len(self.hand.cards)) >= max(188, px(188))
        roomy = one_row and not self.hand.offered
        if roomy:
            foot = area.bottom(px(132), px(14))
        else:
            area.bottom(foot.h, px(8))
            side.bottom(foot.h, px(8))
        self._arrange_foot(foot, roomy)
        if not self.numbers.isHidden():
            height = px(130) if roomy else max(px(70), line_height(14) + line_height(20) + px(14))
            row, tracker = area.top(height, px(6) if roomy else 0), side.top(height, px(4))
            # The tracker takes what the number cards leave of their row.
            spare = min(px(110), max(0, row.w - row.h * 5.1))
            row.left(row.w - spare).put(self.numbers)
            Area(tracker.x - spare, tracker.y, tracker.w + spare, tracker.h).put(self.tracker)
        side.put(self.score_card)
        self._arrange_prompt(
            area.top(max(line_height(32), line_height(14, 2)), px(8 if roomy else 4))
        )
        area.put(self.hand)
        self.hand.arrange()

    def escape(self) -> None:
        if self._peek is None:
            super().escape()
        else:
            self._look_at(self.game.seat)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        undo = event.matches(QKeySequence.StandardKey.Undo) or event.key() == Qt.Key.Key_Backspace
        if undo and not event.isAutoRepeat() and self.erase.isVisible():
            self.erase.click()
        elif event.text().lower() == "h" and not event.isAutoRepeat():
            self.hints.ask()
        elif event.text() and event.text() in "123456789" and not event.isAutoRepeat():
            self._jump_to(int(event.text()))
        else:
            super().keyPressEvent(event)

    def _fill_sheet(self) -> None:
        game = self.game
        if self._peek == game.seat:
            self._peek = None
        own = self._peek is None
        seat = game.seat if self._peek is None else self._peek
        sheet = game.sheet(seat)
        wiping = own and game.phase is Phase.WIPE
        cards = game.state.unwiped[seat].cards if wiping else sheet.cards
        own = own and not game.concealed
        chain = game.chain if own else []
        wet = [link.spot for link in chain]
        self.hand.show_cards(cards, game.prices if own else {}, wet, CARD_POINTS[game.round])
        self.hand.show_offer(sheet.offer if own else (), game.picked)
        if wiping and self._wiping != (game.round, seat):
            for card in self.hand.cards:
                if card.held.complete:
                    card.wipe()
            self.speaker.play(Sound.ERASER)
        self._wiping = (game.round, seat) if wiping else None
        self.chain.show_chain(chain, sheet.waiting if own else (), game.bonus)
        lightning = tr(
            "Each lightning moves the number by 1, for you alone. 9 and 1 are neighbours"
        )
        self.lightning.show_pile(tr("Lightning"), sheet.lightning, lightning)
        moons = wording.moons_meaning(len(game.state.seating.present))
        self.moons.show_pile(tr("Moons"), sheet.moons, moons)
        self.score_card.show_sheet(seat, sheet, running_score(sheet), game.round)
        if self._peek is not None:
            name = game.state.seating.players[seat].name
            aside = tr("as they were when the round began") * (
                game.hides_opponents and game.phase is Phase.TURN
            )
            self.headline.say(tr("Cards of {name}").format(name=name))
            self.aside.say(aside)
        elif game.phase is not Phase.COVER:
            step = self.hints.step
            headline, aside = (
                wording.hint(self.hints.answer, step) if step else wording.prompt(game)
            )
            self.headline.say(headline)
            self.aside.say(aside)

    def _fill_actions(self) -> None:
        game, own = self.game, self._peek is None
        playing = own and game.phase is Phase.TURN and not game.concealed
        self.erase.say(tr("Erase"), "Ctrl+Z")
        self.erase.setVisible(playing and not game.reviewing and not game.robot_turn)
        self.erase.setEnabled(bool(game.chain))
        self.chain.setVisible(playing)
        waiting = playing and not game.robot_turn and not game.may_end_turn
        self.go.setVisible(self.cover.isHidden() and not waiting)
        self.go.setEnabled(True)
        if not own:
            self.go.say(tr("Back to the turn"), "Enter")
        elif game.robot_turn:
            self.go.say(tr("Skip ahead"), "Enter")
        elif game.phase is Phase.DRAFT:
            short = game.state.cards_kept - len(game.picked)
            self.go.setEnabled(not short)
            if short:
                self.go.say(tr("Pick %n more", None, short))
            else:
                self.go.say(tr("Keep", "the picked cards"), "Enter")
        elif game.phase is Phase.WIPE:
            self.go.say(tr("Continue"), "Enter")
        else:
            self.go.say(tr("Done") if game.has_marked else tr("Skip"), "Enter")

    def _fill_cover(self) -> None:
        name = self.game.player.name
        headline = tr("Pass the laptop to {name}").format(name=name)
        if self.game.concealed:
            token, text = (
                self.game.tokens[self.game.seat],
                tr("It plays out of sight, to keep the numbers secret."),
            )
            headline = tr("{name} is playing").format(name=name)
            self.cover.show_player(token, name, headline, text, tr("Skip ahead"))
            return
        text = tr("Everyone else, look away: you will get the same nine numbers.")
        self.cover.show_player(
            self.game.tokens[self.game.seat], name, headline, text, tr("Show my numbers")
        )

    def _arrange_prompt(self, line: Area) -> None:
        aside = width_of(self.aside.text(), 14) / 2 + px(50) if self.aside.text() else 0
        width = min(width_of(self.headline.text(), 32, Weight.BLACK), line.w - aside - px(14))
        line.left(width, px(14)).put(self.headline)
        line.moved(0, px(3)).put(self.aside)

    def _arrange_foot(self, foot: Area, roomy: bool) -> None:
        piles = foot.left(foot.w * 0.5 if roomy else px(206), px(12))
        piles.left(piles.w * (0.56 if roomy else 0.48), px(8)).put(self.lightning)
        piles.put(self.moons)
        buttons = foot.bottom(target(50), px(6)) if roomy else foot
        width = max(px(190), self.go.wanted_width)
        # The Done button keeps its place, so that Erase never slides under a waiting finger.
        buttons.right(
            min(width, buttons.w * 0.56) if self.erase.isHidden() else px(190), px(12)
        ).put(self.go)
        buttons.right(min(buttons.w, px(190)) if roomy else px(130), px(8)).put(self.erase)
        foot.put(self.chain)

    def go_on(self) -> None:
        if self._peek is None:
            (self.robot.hurry if self.game.robot_turn else self.game.go_on)()
        elif self.game.may_step():
            self._look_at(self.game.seat)

    def refresh(self) -> None:
        super().refresh()
        self.pointer.follow()

    def _hinted(self) -> QWidget | None:
        if not self.hints.step or self._peek is not None:
            return None
        move = self.hints.answer.move
        if isinstance(move, Skip):
            return self.go
        if isinstance(move, Keep):
            due = move.cards[:1] if self.hints.step == 1 else move.cards
            unpicked = (card for card in self.hand.offered if not card.isChecked())
            return next((card for card in unpicked if card.card.id in due), None)
        if self.hints.step == 1:
            return self.hand.card(move.card)
        if isinstance(move, BonusMark) and move.bonus is not self.game.bonus:
            return next(chip for chip in self.chain.chips if chip.bonus is move.bonus)
        return self.hand.square(Spot(move.card, move.square))

    def _touch(self, spot: Spot) -> None:
        # After Done, the focus lands on the next player's square, under the same Enter key.
        bounced = look.keyboard and self.game.just_stepped and not self.game.solo
        if self._peek is None and not bounced:
            self.game.touch(spot)

    def _look_at(self, seat: int) -> None:
        game = self.game
        if (
            self.cover.isHidden()
            and game.phase is not Phase.WIPE
            and seat not in game.state.seating.gone
        ):
            self._peek = None if seat in (game.seat, self._peek) else seat
            if self._peek is None:
                game.resume()
            else:
                game.pause()
            self.refresh()

    def left(self) -> None:
        self._peek = None
        super().left()

    def _jump_to(self, number: int) -> None:
        """A digit picks that card of a draft, or goes to the next lit square that shows it."""
        if 0 < number <= len(self.hand.offered):
            self.hand.offered[number - 1].click()
        elif self._peek is None:
            lit = [spot for spot, shown in self.game.sheet().free_squares() if shown == number]
            squares = [self.hand.square(spot) for spot in lit if spot in self.game.prices]
            now = next((at for at, square in enumerate(squares) if square.hasFocus()), -1)
            self.focus_on(squares[(now + 1) % len(squares)] if squares else None)

    def _collect(self, link: Link) -> None:
        if self.game.concealed:
            return
        self.speaker.play(Sound.MARKER)
        if link.earned:
            self.speaker.play(Sound.CHAIN, sum(bool(each.earned) for each in self.game.chain) - 1)
        card = self.hand.card(link.spot.card)
        piles: dict[Bonus, QWidget] = {
            Bonus.BOLT: self.lightning,
            Bonus.BOLTS: self.lightning,
            Bonus.MOON: self.moons,
            Bonus.STAR: self.score_card.rounds[self.game.round],
            **{chip.bonus: chip for chip in self.chain.chips},
        }
        for line in card.held.full_lines:
            bonus = card.held.card.bonuses[line]
            if link.spot.square in LINES[line] and bonus in piles and bonus not in link.lost:
                Flight.launch(self, bonus, card.bonuses[line], piles[bonus], Ms.STROKE // 2)

    def _refuse(self, spot: Spot, reason: StrEnum) -> None:
        self.speaker.play(Sound.REFUSED)
        remark(self.hand.square(spot), wording.refusal(self.game, spot, reason))

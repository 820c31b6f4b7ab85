"""The places round a paused table: joining, stepping out, coming back, helps and leaving."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.players import LEVELS, Level, NameFault, Player, name_fault, name_key, wishes
from game.host import intents
from game.host.latecomers import token_for
from game.host.views import TableView
from ui.controllers.table import TableController, unless_too_soon
from ui.flows.questions import Questions
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.table.player_page import Place, PlayerPage
from ui.widgets.controls.action import Action
from ui.widgets.table.name_card import NameCardFacts
from ui.window import Window
from ui.wording import seats as wording
from ui.wording.players import level_name


class SeatsFlow:
    def __init__(
        self, window: Window, questions: Questions, screens: GameScreens, game: TableController[Any]
    ) -> None:
        self._window, self._questions, self._screens, self._game = window, questions, screens, game

    @property
    def _view(self) -> TableView:
        view: TableView = self._game.view(None)
        return view

    def places(self) -> list[NameCardFacts]:
        view, seating = self._view, self._view.seating
        if not self._game.stored or view.finished:
            return []
        notes = dict.fromkeys(view.on_phones, tr("on a phone"))
        badges = dict.fromkeys(view.on_phones, "phone")
        places = [
            NameCardFacts(
                seating.players[seat].name,
                wording.seat_note(seating, seat)
                or wording.phone_away(view, seat)
                or notes.get(seat, ""),
                view.tokens[seat],
                seat not in seating.away | seating.minded,
                partial(self.open_seat, seat),
                "robot"
                if view.is_bot(seat)
                else wording.badge_at_the_table(view, seat) or badges.get(seat, ""),
            )
            for seat in seating.present
        ]
        note = wording.joining(view, self._screens.seat_words())
        ask = self._ask_to_stop_waiting
        places += [
            NameCardFacts(each.name, note, each.token, False, partial(ask, each), "sandglass")
            for each in view.latecomers
        ]
        free = NameCardFacts(tr("Add a player"), "", None, False, self._add)
        return [*places, free] if view.free_seats else places

    def _name_fault(self, seat: int | None, typed: str) -> NameFault | None:
        names = [player.name for player in (*self._view.seating.players, *self._view.latecomers)]
        # A record from elsewhere may have a longer name than can be typed here.
        if seat is not None and names.pop(seat) == typed:
            return None
        return name_fault(typed, names)

    # Latecomers

    def _add(self) -> None:
        def chosen(player: Player) -> None:
            self._close_with(None, intents.JoinTable(player))

        known = self._game.services.store.players.all()
        if absent := [player for player in known if not self._name_fault(None, player.name)]:
            newcomer = Action(lambda: tr("Someone new"), self._window.closing(self.open_newcomer))
            self._questions.pick_player(lambda: tr("Add a player"), absent, chosen, newcomer)
        else:
            self.open_newcomer()

    def open_newcomer(self) -> None:
        view, store = self._view, self._game.services.store
        token = token_for(None, view.seating, view.latecomers)
        # By the key of the name, as a remembered name brings its own helps along.
        chosen: dict[str | None, Player] = {None: Player("", token=token)}
        written = ""

        def key() -> str | None:
            return name_key(written) if store.players.find(written) else None

        def player() -> Player:
            who = chosen.get(key()) or store.players.find(written)
            assert who
            return replace(who, name=written)

        def rename(name: str) -> None:
            nonlocal written
            written = name

        def join() -> None:
            self._close_with(None, intents.JoinTable(player()))

        place = Place(
            player=player,
            rename=rename,
            change=lambda new: chosen.update({key(): new}),
            fault=lambda: self._name_fault(None, written),
            note=lambda: wording.terms_of_joining(self._view, self._screens.seat_words()),
            last_step=Action(lambda: tr("Join the game"), join),
            hints_for_some=self._screens.rules.hint_rule(self._game.match.options) == "chosen",
        )
        self._questions.open(PlayerPage(self._window, lambda: tr("Add a player"), place))

    def _ask_to_stop_waiting(self, player: Player) -> None:
        stop = partial(self._close_with, None, intents.StopWaiting(player.name))
        self._questions.ask(
            lambda: player.name,
            lambda: wording.terms_of_joining(self._view, self._screens.seat_words()),
            Action(lambda: tr("OK"), self._window.pop),
            Action(lambda: tr("Don't join"), stop),
        )

    # Those who have a seat

    def open_seat(self, seat: int) -> None:
        seating = self._view.seating
        last_step = Action(lambda: tr("Done"), self._window.pop)
        if seat in seating.away | seating.minded:
            back = partial(self._close_with, seat, intents.TakeSeatAgain())
            last_step = Action(lambda: tr("Take the seat again"), back)
        # Only what is chosen in the end counts, so that trying a piece costs no record.
        draft = replace(seating.owner(seat), token=self._view.tokens[seat])

        def change(player: Player) -> None:
            nonlocal draft
            draft = player

        def keep() -> None:
            if not place.fault():
                self._game.manage(seat, intents.ChangeName(draft.name))
            self._game.manage(seat, intents.SetHelps(**wishes(draft)))

        def note() -> str:
            now = self._view.seating
            if self._screens.setup.has_helps and draft.helps != now.players[seat].helps:
                return tr("With new helps, this player sets no record in this game.")
            return wording.seat_note(now, seat) or tr("All of this is remembered with the name.")

        place = Place(
            player=lambda: draft,
            rename=lambda name: change(replace(draft, name=name)),
            change=change,
            fault=lambda: self._name_fault(seat, draft.name),
            note=note,
            last_step=last_step,
            steps=partial(self._steps, seat),
            in_play=True,
        )
        page = PlayerPage(self._window, lambda: tr("Place card"), place)
        page.put_down.connect(keep)
        self._questions.open(page)

    def _steps(self, seat: int) -> list[Action]:
        seating, steps = self._view.seating, []
        if seating.playing != (seat,):
            leave = partial(self._ask_to_leave, seat)
            steps.append(Action(tr("Leave"), leave, "door", tr("For good. The others play on.")))
        # The only person has no need to: the game waits for them.
        if seat in seating.people and len(seating.people) > 1:
            step_out = partial(self._close_with, seat, intents.StepOut())
            words = self._screens.seat_words().sitting_out
            steps.append(Action(tr("Sit out"), step_out, "pause", words))
        return steps

    def _ask_to_leave(self, seat: int) -> None:
        answer = self._window.closing(partial(self._close_with, seat))

        def stand_in(level: Level) -> Action:
            return Action(
                lambda: tr("A computer plays on: {level}").format(level=level_name(level)),
                partial(answer, intents.HandToBot(level)),
            )

        player = self._view.seating.players[seat]
        leave = unless_too_soon(self._game.services.clock, partial(answer, intents.LeaveTable()))
        self._questions.ask(
            lambda: tr("Is {name} leaving?").format(name=player.name),
            lambda: wording.leaving(player),
            Action(lambda: tr("Stay"), self._window.pop),
            Action(lambda: tr("Leave the game"), leave),
            *(stand_in(level) for level in LEVELS if not player.bot),
        )

    def _close_with(self, seat: int | None, intent: intents.Intent) -> None:
        # In this order, because it may end the game and bring the result up.
        self._window.pop()
        self._game.manage(seat, intent)

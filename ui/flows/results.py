"""A game's result, as it ends or from History, and where its buttons lead."""

from collections.abc import Callable, Sequence

from game.core.players import Player
from game.storage.games import SavedGame
from ui.controllers.achievements import achievements
from ui.controllers.reveal import Reveal
from ui.controllers.services import Services
from ui.flows.coaching import Coaching
from ui.flows.next_game import NextGame
from ui.flows.questions import Questions
from ui.flows.sharing import Sharing
from ui.sound import Sound
from ui.views.game_screens import GameScreens
from ui.views.results.result import Result
from ui.window import Window


class ResultFlow:
    def __init__(
        self,
        window: Window,
        services: Services,
        questions: Questions,
        coaching: Coaching,
        sharing: Sharing,
        next_game: NextGame,
        replay: Callable[[str], None],
    ) -> None:
        self._window, self._services, self._questions = window, services, questions
        self._coaching, self._sharing = coaching, sharing
        self._next_game, self._replay = next_game, replay

    def open(self, screens: GameScreens, saved: SavedGame) -> None:
        self._questions.open(self._result(screens, saved, ()))

    def review(self, screens: GameScreens, saved: SavedGame) -> None:
        coach = self._coaching.review(screens, saved.match, saved.id)
        coach.step_through.clicked.connect(lambda: self._replay(saved.id))

    def celebrate(
        self, screens: GameScreens, saved: SavedGame, waiting: Sequence[Player]
    ) -> Result:
        """For a game that has just ended. The caller shows it, in place of the table."""
        result = self._result(screens, saved, waiting)
        clock, speaker = self._services.clock, self._services.speaker
        parts = screens.results.reveal(saved.match.state)
        result.celebrate(Reveal(result, clock, speaker, len(parts)) if parts else None)
        result.crowned.connect(lambda: speaker.play(Sound.FANFARE))
        result.dismissed.connect(self._window.pop)
        return result

    def _result(self, screens: GameScreens, saved: SavedGame, waiting: Sequence[Player]) -> Result:
        earned = achievements(self._services.store, saved, self._services.clock.today())
        result = Result(self._window, screens, saved.match, earned)
        self._next_game.offer(result, screens, saved.id, waiting)
        result.coach.clicked.connect(lambda: self.review(screens, saved))
        result.home.clicked.connect(self._window.go_home)
        result.share.clicked.connect(lambda: self._sharing.offer(screens, saved))
        return result

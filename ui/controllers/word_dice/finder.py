"""The word finder: a throw of real dice, a word against it, and the best that it held."""

from PySide6.QtCore import QObject, Signal

from game.core.errors import BadInput, Cause
from game.word_dice.dice import DICE, Faces, parse_faces
from game.word_dice.hindsight import warm_up, worth_listing
from game.word_dice.judging import Judgement, judge, with_accents
from game.word_dice.laying import Throw
from game.word_dice.solver import Find
from game.words.language import Language, normalise
from game.words.referee import Referee
from ui.controllers.background_job import BackgroundJob
from ui.controllers.services import Services


class FinderController(QObject):
    changed = Signal()
    refused = Signal(BadInput)
    overfilled = Signal()
    # The tenth face is in.
    thrown = Signal()

    def __init__(self, parent: QObject, services: Services, language: Language) -> None:
        super().__init__(parent)
        self._services = services
        self.faces: Faces = ()
        self.word = ""
        self.with_rarer = False
        self.finds = BackgroundJob[list[Find]](self, services.worker)
        self.finds.changed.connect(self.changed)
        self.choose(language)

    @property
    def throw(self) -> Throw | None:
        return Throw(self.faces, self.language) if len(self.faces) == DICE else None

    @property
    def judged(self) -> Judgement | None:
        return judge(self.word, self.throw, self._referee) if self.throw and self.word else None

    @property
    def spelling(self) -> Judgement | None:
        return with_accents(self.word, self.throw, self._referee) if self.throw else None

    def choose(self, language: Language) -> None:
        self.language: Language = language
        self._referee = referee = Referee(language, self._services.store.family_words(language))
        self._services.worker.run(self, lambda: warm_up(referee))
        self._start_over()

    def set_faces(self, typed: str) -> None:
        try:
            count = len("".join(typed.replace(",", " ").split()))
            faces = parse_faces(typed, min(count, DICE))
        except BadInput as error:
            self.changed.emit()
            self.refused.emit(error)
            return
        completes = len(self.faces) < len(faces) == DICE
        self.faces = faces
        self._start_over()
        if completes:
            self.thrown.emit()

    def set_word(self, typed: str) -> None:
        fits = len(word := normalise(typed)) <= DICE
        self.word = word if fits else self.word
        self.changed.emit()
        if not fits:
            self.overfilled.emit()

    def find(self, most: int) -> None:
        """The everyday words first, and when asked again, the rarer ones with them."""
        if throw := self.throw:
            self.with_rarer = rarer = self.finds.result is not None
            self.finds.start(
                lambda progress: (
                    worth_listing(throw, most, everyday=not rarer)
                    or worth_listing(throw, most, everyday=False)
                )
            )
        else:
            self.refused.emit(BadInput(Cause.FACE_COUNT, expected=DICE, found=len(self.faces)))

    def clear(self) -> None:
        self.faces, self.word = (), ""
        self._start_over()

    def _start_over(self) -> None:
        self.finds.drop()
        self.changed.emit()

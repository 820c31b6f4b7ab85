"""The words of Lucky Box's lesson, and what each step points at."""

from functools import partial

from PySide6.QtWidgets import QWidget

from game.host.lesson import Lesson
from game.lucky_box.host.intents import Erase, Pick, ReachForLightning, Touch
from game.lucky_box.host.lesson import GUARDED, STEPS, lesson_host
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.controllers.services import Services
from ui.i18n import tr
from ui.views.lucky_box.table import LuckyBoxTable
from ui.views.table.lesson import LessonOverlay, Step


def lesson(window: QWidget, services: Services, language: object) -> LessonOverlay:
    host = lesson_host(tr("Guest"))
    table = LuckyBoxTable(window, LuckyBoxController(window, host, services))
    return LessonOverlay(table, Lesson(host, STEPS, GUARDED), partial(_steps, table))


def _steps(table: LuckyBoxTable) -> list[Step]:
    return [Step(*words, partial(_target, table, at), "") for at, words in enumerate(_words())]


def _target(table: LuckyBoxTable, step: int) -> QWidget:
    """The piece that sends the first intent which the step allows."""
    pieces, picked = table.one_hand, table.game.shown.hand.picked
    for intent in STEPS[step].allows:
        match intent:
            case Pick(card) if card not in picked:
                return pieces.hand.offered[card - 1]
            case Touch(spot):
                return pieces.hand.square(spot)
            case ReachForLightning():
                return pieces.reach
            case Erase():
                return pieces.erase
    return table.go


def _words() -> list[tuple[str, str]]:
    done = tr("Press Done")
    return [
        (
            tr("Keep three cards"),
            tr("You score by *filling cards*. Pick the three that the arrow shows, then *Keep*."),
        ),
        (
            tr("Mark the 4"),
            tr("A number is turned over, and you mark *one* square. Gold squares fit for free."),
        ),
        (done, tr("*Done* ends your turn, and the next number comes.")),
        (
            tr("Use lightning"),
            tr("A ^1^ would help more than this ^9^. *Lightning* can change the number."),
        ),
        (
            tr("Turn the 9 into a 1"),
            tr(
                "Each *lightning* moves the number one step, and after ^9^ comes ^1^. "
                "Dashed squares are the ones that it reaches."
            ),
        ),
        (done, tr("That cost one lightning. You have three left.")),
        (
            tr("Mark the 2"),
            tr("Work on one row: a *full row or column* earns the bonus at its end."),
        ),
        (done, tr("One more square, and the top row is full.")),
        (tr("Mark this 3"), tr("Let's make a slip on purpose, on the wrong card.")),
        (
            tr("Erase the mark"),
            tr("Until you press Done, the *eraser* takes back any mark of this turn."),
        ),
        (tr("Now fill the row"), tr("This 3 fills the row, and earns its bonus.")),
        (
            tr("Use your bonus 5"),
            tr("The bonus is a *free mark*. This one fills a column too: that is a *chain*."),
        ),
        (done, tr("The column gave you a *star*. One, two or three in a round score *1, 4 or 9*.")),
        (tr("Mark the 5"), tr("Stay on your fullest card: only a *full card* scores well.")),
        (done, tr("Three squares to go. Watch what the next number does.")),
        (tr("Mark the 6"), tr("This fills the middle row, and its bonus is a ^?^.")),
        (tr("Use your ?"), tr("A ^?^ marks *any* free square. This one fills a column.")),
        (tr("Fill the card"), tr("The bonus 4 marks the last square. A *full card*!")),
        (
            done,
            tr(
                "You got a *moon* too. In the end the most moons score *+6*. With three or more "
                "players, the fewest score ^−6^."
            ),
        ),
        (
            tr("You are ready"),
            tr(
                "A game has *4 rounds* of 9 numbers. "
                "A full card scores *15* in round 1, less later."
            ),
        ),
    ]

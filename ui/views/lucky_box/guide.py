"""How to score more at Lucky Box.

`tests/game/lucky_box/coach/plain_player.py` plays by these pages alone, and the figures in the
notes are those of docs/developing/lucky-box-coach.md. Change the three together.
"""

from game.lucky_box.cards import Bonus
from game.lucky_box.coach.expert import FULL_CARDS
from ui.i18n import tr
from ui.views.lucky_box.figures import card_item, number_item, tokens_item
from ui.views.table.rule_book import Book, Page
from ui.widgets.drawing.figure import figure, gap, sign


def guide() -> Book:
    return Book(
        [
            Page(
                tr("Count each square"),
                figure(number_item(5), sign("next"), card_item(10, 0, 3, called=5, lightning=1)),
                tr(
                    "Give each square that you could mark a *count*. It starts at *3*, and the "
                    "next pages add to it. Mark the *highest*, or pass if none is above 0."
                ),
                note=tr(
                    "These tips are the expert's. They score about *{points}* in a solo game."
                ).format(points=58),
            ),
            Page(
                tr("Spend lightning"),
                figure(
                    number_item(4),
                    sign("plus"),
                    tokens_item(Bonus.BOLT, 1, "−3"),
                    sign("next"),
                    card_item(10, 0, 1, 3, called=4, lightning=1, size=190),
                ),
                tr(
                    "Count ^−3^ for each lightning that a square costs, and *+1* for each that it "
                    "earns. On the game's last four numbers a lightning costs only ^−1^."
                ),
                note=_note(
                    12, tr("The expert pays lightning for about %n mark(s) a game.", None, 7)
                ),
            ),
            Page(
                tr("Make chains"),
                figure(
                    card_item(10, 0, 1, called=3, size=190),
                    sign("next"),
                    tokens_item(Bonus.ANY, 1, "+2"),
                    tokens_item(Bonus.SIX, 1, "+2"),
                ),
                tr(
                    "Count *+2* for each *?* or number bonus that the square earns, if you have a "
                    "square for it. Count *+1* for each line that it leaves *one short*."
                ),
                note=_note(3, tr("Bonuses give the expert about %n mark(s) a game.", None, 16)),
            ),
            Page(
                tr("Finish cards"),
                figure(
                    card_item(15, 4),
                    card_item(10, 0, 1, 2, 3, 5, 6, 7, 8, called=5),
                    card_item(0, 0, 8),
                ),
                tr(
                    "Count *+1* on your *fullest* card, and *+3* more for the square that fills "
                    "it. Marks on unfinished cards score only half a point."
                ),
                note=_note(2, tr("The expert fills about %n card(s) a game.", None, FULL_CARDS)),
            ),
            Page(
                tr("Gather stars"),
                figure(
                    *(
                        tokens_item(Bonus.STAR, n, add)
                        for n, add in ((1, "+1"), (2, "+3"), (3, "+3"))
                    )
                ),
                tr(
                    "Count *+1* for the round's first star, and *+3* for its *second or third*. "
                    "Three in one round score 9; in three rounds, only 3."
                ),
                note=_note(1, tr("The expert gets all three about once a game.")),
            ),
            Page(
                tr("Collect moons"),
                figure(
                    card_item(0, 0, 1, called=6, size=190),
                    sign("next"),
                    tokens_item(Bonus.MOON, 1, "+2"),
                ),
                tr(
                    "Count *+2* for a moon, until you have *six*. Alone, six moons score 10, and "
                    "none ^−6^."
                ),
                note=_note(1, tr("The expert ends with about %n moon(s).", None, 5)),
            ),
            Page(
                tr("Keep good cards"),
                figure(
                    card_item(0, size=190),
                    gap(),
                    tokens_item(Bonus.STAR, 1, "2"),
                    *(
                        tokens_item(b, 1, "1")
                        for b in (Bonus.ANY, Bonus.MOON, Bonus.BOLTS, Bonus.TWO)
                    ),
                ),
                tr(
                    "Count *2* for each star. Count *1* for each *?*, moon and double lightning, "
                    "each number bonus that you would have a square for, and each number that is "
                    "*new* to your hand. Keep the highest."
                ),
                note=_note(6, tr("Cards that pay each other's numbers make the longest chains.")),
            ),
        ]
    )


def _note(points: int, fact: str) -> str:
    return tr("This tip is worth about *%n point(s)* a game.", None, points) + f" {fact}"

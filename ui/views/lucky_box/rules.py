"""The rules of Lucky Box, as the rule book shows them."""

from game.lucky_box.cards import SQUARES, Bonus
from game.lucky_box.deck import standard_deck
from ui.i18n import tr
from ui.views.lucky_box.figures import card_item, number_item, tokens_item
from ui.views.table.rule_book import Book, Page
from ui.widgets.drawing.figure import figure, gap, sign
from ui.wording.keys import key_name


def book() -> Book:
    first = standard_deck()[0]
    pages = [
        Page(
            tr("The game"),
            figure(card_item(0), card_item(21), card_item(42), gap(), tokens_item(Bonus.BOLT, 4)),
            tr(
                "Fill your cards to score. You start with *4 lightning* and keep *3 cards of 5*. "
                "There are *4 rounds*. In each, *9 numbers* are turned over from a deck that has "
                "1 to 9 twice. Seven or more players shuffle two sets of cards together."
            ),
            tr(
                "Cards lie face up, so nothing that a player holds is secret: click a player to "
                "see theirs. The 60 cards are our own."
            ),
        ),
        Page(
            tr("Marking"),
            figure(
                number_item(first.squares[4]),
                sign("next"),
                card_item(0, called=first.squares[4]),
                sign("next"),
                card_item(0, 4),
            ),
            tr(
                "For each number, everyone marks *one free square* that shows it, on any of their "
                "cards. Until your turn is over, you can erase its marks."
            ),
            tr(
                "If you have a free square with the very number, you must mark something. If not, "
                "you may pass. You never have to spend lightning."
            ),
        ),
        Page(
            tr("Lightning"),
            figure(
                number_item(9),
                sign("plus"),
                tokens_item(Bonus.BOLT),
                sign("next"),
                number_item(1, called=False),
                gap(50),
                card_item(0, called=9, lightning=2),
            ),
            tr(
                "Each lightning that you spend moves the number *one step* up or down, for you "
                "alone. The numbers form a ring: *after 9 comes 1*. Dashed squares show "
                "what it reaches, one price at a time: 4 at most."
            ),
        ),
        Page(
            tr("Bonuses"),
            figure(
                card_item(0, 0, 1, 2),
                gap(),
                *(
                    tokens_item(b)
                    for b in (Bonus.FIVE, Bonus.ANY, Bonus.STAR, Bonus.MOON, Bonus.BOLTS)
                ),
            ),
            tr(
                "A full row or column earns the bonus at its end. A *number* marks that number on "
                "any of your cards, and *?* marks any square. These marks can fill more lines: a "
                "*chain*. Take waiting bonuses in any order. They can't be saved for later, or "
                "changed with lightning."
            ),
            tr(
                "A bonus mark must be used while a square fits it, and it is lost as soon as none "
                "does."
            ),
        ),
        Page(
            tr("End of a round"),
            figure(
                card_item(21, *SQUARES, size=190),
                gap(),
                tokens_item(Bonus.STAR, 1, "1"),
                tokens_item(Bonus.STAR, 2, "4"),
                tokens_item(Bonus.STAR, 3, "9"),
            ),
            tr(
                "Each full card scores *15, 12, 10 or 8* in rounds 1 to 4, and is wiped and "
                "discarded. The round's stars score *1, 4 or 9* in all, and a fourth does nothing. "
                "Then you keep *1 new card of 3*. Unfinished cards keep their marks. If all your "
                "cards are full, you rest until the next round."
            ),
        ),
        Page(
            tr("Final score"),
            figure(
                card_item(42, 0, 1, 4, 8, size=190),
                gap(),
                tokens_item(Bonus.MOON, 4, "+6"),
                tokens_item(Bonus.MOON, 1, "−6"),
            ),
            tr(
                "Every *two marks* on unfinished cards score 1. The *most moons* score +6, and "
                "with three or more players the fewest score ^−6^. Players who are level each "
                "get it in full. Alone, 0 to 6 moons score −6, −2, 0, 1, 3, 6, 10. A tie for the "
                "win goes to the most moons."
            ),
            tr(
                "If all are level on moons, +6 and −6 cancel out, but two players both get +6. "
                "A tie on points and moons is a shared win. Only those who finish count for moons."
            ),
        ),
    ]
    keys = [
        ("1–9", tr("Go to a lit square with that number, or pick that card of a draft")),
        (tr("Space", "the key"), tr("Mark the square that has the ring")),
        (key_name("Ctrl+Z"), tr("Erase the last mark; Backspace does it too")),
        ("L, P", tr("Use lightning; pass")),
        ("N, E", tr("Side by side: go to the next hand; enlarge this one")),
    ]
    return Book(pages, keys)

"""The rules of Word Dice, as the rule book shows them."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ui.i18n import tr
from ui.views.table.rule_book import Book, Page
from ui.views.word_dice.figures import faces_item, word_item
from ui.widgets.drawing.figure import Item, figure, gap, sign
from ui.widgets.drawing.paint import placed
from ui.widgets.word_dice.cup import draw_cup
from ui.widgets.word_dice.sandglass import draw_sandglass
from ui.wording.keys import key_name


def _cup(painter: QPainter) -> None:
    with placed(painter, QPointF(), 100):
        draw_cup(painter, full=True)


def _glass(painter: QPainter) -> None:
    with placed(painter, QPointF(), 88):
        draw_sandglass(painter, 0.4, flowing=True)


def book() -> Book:
    pages = [
        Page(
            tr("A turn"),
            figure(Item(170, _cup), sign("next"), faces_item("PARK"), gap(), Item(140, _glass)),
            tr(
                "The youngest starts, and play goes clockwise. Throw all ten dice and make the "
                "best noun that you can while the sand runs through *twice*. Each die gives one "
                "letter at most. The first to *100 points* wins at once."
            ),
            tr(
                "A run of sand is 30 seconds. Try any number of words: the best one counts, even "
                "if it still lies in the rack when time is up. You may end your turn early."
            ),
        ),
        Page(
            tr("Words"),
            figure(
                faces_item("MAPA"),
                sign("tick", "gold"),
                gap(70),
                faces_item("SMS"),
                sign("cross", "warning"),
            ),
            tr(
                "A word is a *noun* of *3 letters or more*, singular or plural. Abbreviations "
                "don't count. A refused word costs nothing but time."
            ),
            tr(
                "Only common nouns in their base form: in Polish pies and psy, but not psa; "
                "bieganie, but not niebieganie. No names. After the turn, the table may vote to "
                "accept a word that the list lacks, or strike one that it has."
            ),
        ),
        Page(
            tr("Turning a die"),
            figure(
                faces_item("W"),
                sign("turn"),
                faces_item("M"),
                gap(110),
                faces_item("Z"),
                sign("turn"),
                faces_item("N"),
            ),
            tr(
                "*W* turned over is *M*, and *Z* on its side is *N*. It works both ways, and it "
                "is not a joker. Type the letter that you want, or press the tab under the die."
            ),
            tr(
                "A turned die takes an ogonek too, so N can become Ż. The letters on the dice are "
                "our own choice, and so are the English dice."
            ),
        ),
        Page(
            tr("Jokers"),
            figure(
                faces_item("*", tr("any letter")),
                gap(),
                faces_item("#", tr("consonant")),
                gap(),
                faces_item("@", tr("vowel")),
                gap(90),
                word_item("WOJ*A", "wojna"),
            ),
            tr(
                "A star is a joker: for *any letter*, any *consonant* or any *vowel*, as it says "
                "beneath. A word with no joker in it earns *4 more points*."
            ),
            tr(
                "A joker can stand for a letter such as Ą by itself, but that earns no ogonek "
                "points, and an ogonek never attaches to a joker. English Y is both a vowel and "
                "a consonant."
            ),
        ),
        Page(
            tr("Ogonek"),
            figure(
                faces_item("A~"),
                sign("next"),
                word_item("BAK~", "bąk"),
                gap(60),
                word_item("ZO*W~", "żółw"),
            ),
            tr(
                "On Polish dice, the hook turns A, C, E, L, N, O, S and Z into *Ą, Ć, Ę, Ł, Ń, Ó, "
                "Ś* and *Ź or Ż*. It adds no length, but earns *4 points* each time."
            ),
            tr(
                "One ogonek serves every letter of the word that needs it. A house rule can limit "
                "it to one letter."
            ),
        ),
        Page(
            tr("Re-roll"),
            figure(faces_item("?"), sign("plus"), faces_item("T"), sign("next"), faces_item("W")),
            tr(
                "The question mark lets you throw *any one die* again, but only during the "
                "*first run* of the sand. It adds no time."
            ),
            tr(
                "Each question mark works once. It may re-roll itself, and a new one gives another "
                "re-roll. A word counts only if the dice can still spell it when the turn ends."
            ),
        ),
        Page(
            tr("Score"),
            figure(word_item("KOS", "kos"), gap(50), word_item("WRZATEK~", "wrzątek")),
            tr(
                "Words of 3 to 10 letters score *1, 2, 4, 8, 12, 16, 20* and *25*. Add *4* if "
                "there is no joker, and *4* for each ogonek. With no word you ^lose 20^, and a "
                "total can go below zero."
            ),
            tr(
                "If a word can be laid in several ways, the best one counts. With the house rule "
                "of a last round, everyone gets as many turns, and a tie is shared."
            ),
        ),
        Page(
            tr("All play"),
            figure(Item(170, _cup), sign("next"), faces_item("KOT"), gap(40), faces_item("TOP")),
            tr(
                "Our addition: *everyone* plays the same throw. Think while the sand runs, then "
                "enter *one word* each, starting with the thrower. The words are shown from the "
                "lowest to the best."
            ),
            tr(
                "The thrower has ten seconds for a question mark. Equal words all count. Once "
                "somebody has reached the target, the highest total wins."
            ),
        ),
        Page(
            tr("Your own language"),
            figure(faces_item("BANHMI", "bánh mì")),
            tr(
                "On their place card, each player can choose Polish, English or *Other*: any "
                "language in Latin letters. Type such a word as you write it, and *the table* "
                "says whether it counts."
            ),
            tr(
                "Marks, spaces and hyphens take no die. The ogonek serves Polish words only. "
                "Whoever holds the cup throws the dice of their own language."
            ),
        ),
    ]
    keys = [
        ("A–Z", tr("Lay a letter; the dice follow by themselves")),
        ("~", tr("Put an ogonek on the letter before it")),
        ("?", tr("Re-roll: then type the face of the die")),
        ("Backspace", tr("Take a letter back; Left and Right move along the word")),
        (tr("Space", "the key"), tr("Shuffle the dice")),
        (key_name("Ctrl+Enter"), tr("End turn")),
    ]
    return Book(pages, keys)

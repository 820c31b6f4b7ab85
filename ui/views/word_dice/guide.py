"""How to score more at Word Dice. Its figures are those of docs/developing/word-dice-coach.md."""

from game.word_dice.coach.examples import EXAMPLES
from game.word_dice.coach.technique import Technique
from game.words.language import Language
from ui.i18n import tr
from ui.views.table.rule_book import Book, Page
from ui.views.word_dice.figures import faces_item, word_item
from ui.widgets.drawing.figure import figure, gap, sign


def guide(language: Language) -> Book:
    examples = EXAMPLES[language]
    safe = examples[Technique.SPARE_JOKER]
    pages = [
        Page(
            tr("A short word first"),
            figure(word_item(safe.faces, safe.better, language), gap(20), sign("tick", "gold")),
            tr(
                "Check *any* short noun as soon as you see one. It saves you from ^losing 20^, "
                "and only your best word counts, so you can go on looking."
            ),
        ),
        Page(
            tr("Always use the ?"),
            figure(faces_item("?"), sign("next"), faces_item("*")),
            tr(
                "Throw the *?* itself again, before the first run of sand is over. "
                "It takes no letter away, so it *risks nothing*."
            ),
            note=tr("On average, it makes the best everyday word about *4 points* better."),
        ),
    ]
    for technique, (title, text, note) in _lessons().items():
        if example := examples.get(technique):
            found, better = (word_item(example.faces, word, language) for word in example[1:])
            arrow = sign("next")
            if technique is Technique.TURNED:
                found, arrow = faces_item(example.faces), sign("turn")
            pages.append(
                Page(title, figure(found, gap(12), arrow, gap(12), better), text, note=note)
            )
    return Book(pages)


def _lessons() -> dict[Technique, tuple[str, str, str]]:
    return {
        Technique.PLURAL: (
            tr("Try the plural"),
            tr("Plurals count. When you have a word, look for the die that makes it *plural*."),
            tr("From the sixth letter on, each one earns *4 points* or more."),
        ),
        Technique.LONGER: (
            tr("Grow your word"),
            tr(
                "Short words hide inside long ones. Keep yours in the rack, and try the other "
                "dice *before* it and *after* it."
            ),
            tr("Stuck? *Shuffle* the dice, and new words will catch your eye."),
        ),
        Technique.USE_JOKER: (
            tr("Jokers for long words"),
            tr(
                "Think of a *long* word that is nearly there, and let a joker fill the gap. "
                "Once you have used one, a second costs nothing."
            ),
            tr("Someone who never uses a joker loses nearly *4 points* a throw."),
        ),
        Technique.SPARE_JOKER: (
            tr("No joker in short words"),
            tr(
                "A joker costs you the bonus of *4*. In a short word, the letter that it adds "
                "is worth less than that."
            ),
            tr("In a word of *five letters or fewer*, a joker never pays for its letter."),
        ),
        Technique.SHARED_OGONEK: (
            tr("One ogonek, many letters"),
            tr(
                "When the hook is thrown, look for words *full of accents*. The one die serves "
                "them all, and each earns *4 points*."
            ),
            tr("These four letters score more than seven plain ones."),
        ),
        Technique.TURNED: (
            tr("Turn W and Z"),
            tr("Read every *W* as an *M* too, and every *Z* as an *N*. It works both ways."),
            tr("A turned die is not a joker, so you keep the bonus of *4*."),
        ),
    }

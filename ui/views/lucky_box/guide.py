"""How to score more at Lucky Box. Its figures are those of docs/developing/lucky-box-coach.md."""

from game.core.players import Player
from game.lucky_box.coach.choices import price_of, sheet_after
from game.lucky_box.coach.guide import PLAIN_SCORE, WORKED, Rule, plain_moves
from game.lucky_box.coach.outcomes import Outcome
from game.lucky_box.coach.sight import sight_of
from game.lucky_box.course import read_move, read_position
from ui.i18n import tr
from ui.views.table.rule_book import Book, Page
from ui.widgets.lucky_box.moves import Position, Tag
from ui.wording import lucky_box_coach as wording


def guide() -> Book:
    return Book([_page(rule) for rule in Rule])


def _page(rule: Rule) -> Page:
    text, other, loss, why = WORKED[rule]
    sight = sight_of(read_position(text, Player("Player")), 0)
    [move] = plain_moves(sight)
    tags = (
        Tag(move, wording.tag(0, best=True), best=True),
        Tag(read_move(other), wording.tag(loss)),
    )
    name, words = wording.rule_in_words(rule)
    taken = Outcome(move, (), sheet_after(sight, move), price_of(sight, move))
    note = f"*{wording.move_in_words(taken)}.* {wording.why_in_words(why)}"
    if rule is Rule.FILL:
        order = tr("Go by the first rule that decides. These five alone score about {points}.")
        words = f"{words} {order.format(points=PLAIN_SCORE)}"
    return Page(name, Position(sight, tags).draw, words, note=note)

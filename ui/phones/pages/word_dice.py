"""Where a page of Word Dice lies on a phone."""

from math import ceil

from ui.i18n import points_in_words, signed, tr
from ui.phones.pages import rack
from ui.phones.pages.common import buttons, standings, who
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Header, Layout, Part, Row, Rows, Sand, Text, Words
from ui.presenters.page import Role
from ui.presenters.word_dice.cards import CardFacts, Side
from ui.presenters.word_dice.page import DicePage, Mode, ShownWord
from ui.wording.rich import Rich
from ui.wording.word_dice import minutes


class DicePages:
    def header(self, page: DicePage, seat: int) -> Header:
        own = page.seats[seat]
        label = f"{points_in_words(own.score)}. {tr('Scores')}"
        return Header(who(own.name, own.token), signed(own.score), label)

    def scores(self, page: DicePage) -> list[Part]:
        return [Words(tr("Scores"), page.subtitle), standings(page.seats)]

    def playing(self, page: DicePage, offer: Offers) -> Layout:
        top: list[Part] = [Words(page.headline, page.remark, page.warning), *_small(page.news)]
        gold = buttons(page, offer, Role.NEXT)
        if page.mode is Mode.CUP:
            return Layout(top, [standings(page.seats)], gold)
        if page.shown and page.mode is Mode.VOTE:
            word = rack.laid(page.shown.turn.throw, page.shown.laying)
            voters = Rows([Row(who(v.name, v.token), v.name, v.note) for v in page.voters])
            answers = buttons(page, offer, Role.NO, Role.YES)
            return Layout(
                top, [word, Text(page.question), voters], [*answers, *_small(page.advice)]
            )
        if page.shown:
            return Layout(top, [*_word(page.shown), *_other_words(page, offer)], gold)
        top, end = [*_sand(page), *top], buttons(page, offer, Role.END)
        if not page.attempt or page.attempt.in_question:
            # Above where "End turn" was, so that no second tap finds it.
            return Layout(top, [rack.tray(page, offer)], [*_small(page.advice), *end, *gold])
        checking = buttons(page, offer, Role.CLEAR, Role.NEXT)
        bottom: list[Part] = [
            Text(page.best, "small"),
            *checking,
            *buttons(page, offer, Role.END, Role.HINT),
        ]
        return Layout(top, rack.own_rack(page, page.attempt, offer), bottom)


def _small(text: str) -> list[Part]:
    return [Text(text, "small")] if text else []


def _sand(page: DicePage) -> list[Part]:
    if not (time := page.time) or time.left is None:
        return []
    return [Sand(ceil(time.left) / time.whole, minutes(time.left), time.low)]


def _word(shown: ShownWord) -> list[Part]:
    """On the dice, with its sum and what it means."""
    if shown.turn.word is None:
        return []
    sum_ = " · ".join(f"{name} {signed(points, plus=True)}" for name, points in shown.lines)
    parts: list[Part] = [rack.laid(shown.turn.throw, shown.laying), Text(sum_)]
    if told := shown.definition:
        more = [told.note, *told.senses[:1], *map(": ".join, told.translations)]
        lines = Rich(((told.word, "*"), *((f"\n{line}", "") for line in more if line)))
        parts.append(Text(lines, "paper"))
    return parts


def _other_words(page: DicePage, offer: Offers) -> list[Part]:
    parts: list[Part] = []
    for heading, words in page.better_words:
        rows = [Row(None, each.label, tap=offer.take(each)) for each in words]
        parts += [Text(heading, "small"), Rows(rows)] if heading else []
    cards = [_card(card, offer) for card in page.cards if card.side is Side.OPEN]
    return [*parts, Rows(cards)] if cards else parts


def _card(card: CardFacts, offer: Offers) -> Row:
    token = None if card.token is None else who(card.name, card.token)
    crown = "crown" if card.crowned else ""
    return Row(token, card.text, card.name, card.points, crown, offer.take(card.offer))

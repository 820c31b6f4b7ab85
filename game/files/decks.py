"""A deck as CSV: a card a row."""

import re
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Final

from game.core.disk import write_file
from game.core.errors import BadInput, Cause, at
from game.files.reading import Reading, Skipped, SkipReason, read_text_file
from game.files.rows import TOP, Line, Row, filled_cells, find_row, lines, rows
from game.lucky_box.cards import NUMBERS, Bonus, Card, Deck
from game.lucky_box.deck import HEADER, MOST_CARDS, check_deck

_IDS: Final = range(1_000_000)
_BONUSES: Final = "1-9 ? star moon bolt bolts"


def preview_deck(path: Path) -> Reading[Deck]:
    return read_text_file(path, read_deck)


def save_deck(path: Path, deck: Deck) -> None:
    write_file(path, deck_text(deck).encode())


def deck_text(deck: Deck) -> str:
    table = [HEADER, *((card.id, *card.squares, *card.bonuses) for card in deck)]
    return "".join(",".join(map(str, row)) + "\n" for row in table)


def read_deck(text: str) -> Reading[Deck]:
    """With no header, the columns are taken to be in the usual order."""
    source, skipped = lines(text), Skipped()
    top = list(islice(source, TOP))
    header, separator, start = _layout(top, skipped)
    names, places = _names(header), _places(header)
    cards: dict[int, Card] = {}
    for row in rows(chain(top[start:], source), separator):
        # Two files joined together have the header twice.
        if row.cells == header.cells or _names(row) == names:
            skipped.lines([row.line, *row.runs_on], SkipReason.HEADER)
            continue
        with at(line=row.line.number):
            # A cell too few or too many shifts the rest, which may still look like a card.
            if len(row.cells) <= max(places) or any(row.cells[len(names) :]):
                raise BadInput(Cause.CELL_COUNT, expected=len(names), found=len(row.cells))
            card = parse_card([row.cells[place] for place in places])
            if cards.setdefault(card.id, card) is not card:
                raise BadInput(Cause.REPEATED, field="id", value=card.id)
            if len(cards) > MOST_CARDS:
                raise BadInput(Cause.TOO_MANY_CARDS, most=MOST_CARDS)
        skipped.rest_of(row, header.cells, places)
    deck = tuple(cards.values())
    check_deck(deck, players=1)
    return skipped.reading(deck)


def parse_card(cells: Sequence[str]) -> Card:
    """From sixteen cells in the order of `HEADER`."""
    if len(cells) != len(HEADER):
        raise BadInput(Cause.CELL_COUNT, expected=len(HEADER), found=len(cells))
    named = list(zip(HEADER, cells, strict=True))
    card_id = _number(*named[0], _IDS)
    squares = tuple(_number(*cell, NUMBERS) for cell in named[1:10])
    top, middle, bottom, left, centre, right = (_bonus(*cell) for cell in named[10:])
    return Card(card_id, squares, (top, middle, bottom), (left, centre, right))


def _layout(top: list[Line], skipped: Skipped) -> tuple[Row, str, int]:
    """The header, the separator, and the place in `top` where the cards begin."""
    usual = Row(Line(1, ""), list(HEADER))
    header = find_row(top, _is_header)
    found = header or find_row(top, _looks_like_a_card)
    if not found:
        if top:
            raise BadInput(Cause.MISSING_COLUMN, line=top[0].number, field=HEADER[0])
        return usual, ",", 0
    first, separator = found
    title = top[: top.index(first.line)]
    for line in title:
        # Neither a card above the header nor a header in other words is a title.
        if find_row([line], _looks_like_a_card) if header else _is_wide(line):
            raise BadInput(Cause.MISSING_COLUMN, line=line.number, field=HEADER[0])
    skipped.lines(title, SkipReason.TITLE)
    if not header:
        return usual, separator, len(title)
    skipped.lines([first.line], SkipReason.HEADER)
    return first, separator, len(title) + 1


def _is_wide(line: Line) -> bool:
    return len(filled_cells(line)) > len(HEADER) // 2


def _is_header(row: Row) -> bool:
    return len(set(HEADER).intersection(_names(row))) > len(HEADER) // 2


def _looks_like_a_card(row: Row) -> bool:
    return sum(_value(cell).isdecimal() for cell in row.cells) >= len(NUMBERS)


def _names(row: Row) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.lower()) for cell in row.cells]


def _places(header: Row) -> list[int]:
    names = _names(header)
    for name in HEADER:
        if name not in names:
            raise BadInput(Cause.MISSING_COLUMN, line=header.line.number, field=name)
        if names.count(name) > 1:
            raise BadInput(Cause.REPEATED, line=header.line.number, field="column", value=name)
    return [names.index(name) for name in HEADER]


def _value(cell: str) -> str:
    """Spreadsheets write 7 as 7.0, 7,00, '7 or ="7"."""
    value = cell.strip().lower().removeprefix("=").strip("'\"")
    number = re.fullmatch(r"0*([0-9]{1,9})([.,]0{1,2})?", value)
    return number[1] if number else value


def _number(column: str, cell: str, allowed: range) -> int:
    value = _value(cell)
    if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) not in allowed:
        span = f"{allowed[0]}-{allowed[-1]}"
        raise BadInput(Cause.BAD_CELL, field=column, value=cell, allowed=span)
    return int(value)


def _bonus(column: str, cell: str) -> Bonus:
    try:
        return Bonus(_value(cell))
    except ValueError:
        raise BadInput(Cause.BAD_CELL, field=column, value=cell, allowed=_BONUSES) from None

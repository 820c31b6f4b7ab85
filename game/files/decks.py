"""A deck as CSV: a card a row."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Final

from game.core.disk import read_file, write_file
from game.core.errors import BadInput, Cause, at
from game.core.text import decode_text
from game.files.rows import SEPARATORS, Row, lines, rows
from game.lucky_box.cards import NUMBERS, Bonus, Card, Deck
from game.lucky_box.deck import HEADER, check_deck

_IDS: Final = range(1_000_000)
_BONUSES: Final = "1-9 ? star moon bolt bolts"
# How far down the header is looked for.
_TOP: Final = 50


def load_deck(path: Path) -> Deck:
    return read_file(path, lambda data: parse_deck(decode_text(data)))


def save_deck(path: Path, deck: Deck) -> None:
    write_file(path, deck_text(deck).encode())


def deck_text(deck: Deck) -> str:
    table = [HEADER, *((card.id, *card.squares, *card.bonuses) for card in deck)]
    return "".join(",".join(map(str, row)) + "\n" for row in table)


def parse_deck(text: str) -> Deck:
    """With no header, the columns are taken to be in the usual order."""
    header, body = _table(text)
    names = _names(header)
    places = _places(header)
    cards: dict[int, Card] = {}
    for row in body:
        # Two files joined together have the header twice.
        if _names(row) == names:
            continue
        with at(line=row.line):
            # A cell too few or too many shifts the rest, which may still look like a card.
            if len(row.cells) <= max(places) or any(row.cells[len(names) :]):
                raise BadInput(Cause.CELL_COUNT, expected=len(names), found=len(row.cells))
            card = parse_card([row.cells[place] for place in places])
            if cards.setdefault(card.id, card) is not card:
                raise BadInput(Cause.REPEATED, field="id", value=card.id)
    deck = tuple(cards.values())
    check_deck(deck, players=1)
    return deck


def parse_card(cells: Sequence[str]) -> Card:
    """From sixteen cells in the order of `HEADER`."""
    if len(cells) != len(HEADER):
        raise BadInput(Cause.CELL_COUNT, expected=len(HEADER), found=len(cells))
    named = list(zip(HEADER, cells, strict=True))
    card_id = _number(*named[0], _IDS)
    squares = tuple(_number(*cell, NUMBERS) for cell in named[1:10])
    top, middle, bottom, left, centre, right = (_bonus(*cell) for cell in named[10:])
    return Card(card_id, squares, (top, middle, bottom), (left, centre, right))


def _table(text: str) -> tuple[Row, Iterator[Row]]:
    """The header, and the rows under it."""
    top = "\n".join(line for _, line in islice(lines(text), _TOP))
    separator = max(SEPARATORS, key=lambda one: sum(len(row.cells) for row in rows(top, one)))
    # Decimal commas can outnumber the semicolons between them, so a header has the last word.
    for one in SEPARATORS:
        if any(_is_header(row) for row in rows(top, one)):
            separator = one
    body = rows(text, separator)
    above: list[Row] = []
    for row in islice(body, _TOP):
        if _is_header(row):
            if strays := [stray.line for stray in above if _looks_like_a_card(stray)]:
                raise BadInput(Cause.MISSING_COLUMN, line=strays[0], field=HEADER[0])
            return row, body
        above.append(row)
    if above and not any(map(_looks_like_a_card, above)):
        raise BadInput(Cause.MISSING_COLUMN, line=above[0].line, field=HEADER[0])
    return Row(1, list(HEADER)), chain(above, body)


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
            raise BadInput(Cause.MISSING_COLUMN, line=header.line, field=name)
        if names.count(name) > 1:
            raise BadInput(Cause.REPEATED, line=header.line, field="column", value=name)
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

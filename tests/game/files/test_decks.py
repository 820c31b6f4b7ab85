import pytest
from msgspec.structs import replace

from game.catalogue import GAMES
from game.core.errors import Cause
from game.core.record import decode, encode
from game.files.decks import deck_text, preview_deck, read_deck, save_deck
from game.files.reading import SkipReason
from game.lucky_box.dealer import deal
from game.lucky_box.deck import cards_needed, deck_for, deck_of, standard_deck
from game.lucky_box.events import Keep, Offer
from game.lucky_box.sheet import Sheet
from resources import resource
from tests.game.files.saved_as import every_way, refusal
from tests.game.table import lucky_box

DECK = standard_deck()[:12]
TEXT = deck_text(DECK)
ROWS = [line.split(",") for line in TEXT.splitlines()]


def joined(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def with_row(line, row):
    return joined([*ROWS[: line - 1], row, *ROWS[line:]])


def test_a_saved_deck_is_in_the_public_format(tmp_path):
    save_deck(tmp_path / "deck.csv", standard_deck())
    assert (tmp_path / "deck.csv").read_text() == resource("decks", "standard.csv").read_text()


@every_way
def test_a_deck_is_the_same_however_it_was_saved(tmp_path, save):
    (tmp_path / "deck.csv").write_bytes(save(f"Talia Łucji, święta\n{TEXT}"))
    assert preview_deck(tmp_path / "deck.csv").taken == DECK


SPREADSHEETS = {
    "semicolons": joined(ROWS, ";"),
    "tabs": joined(ROWS, "\t"),
    "capitals": TEXT.upper(),
    "reordered": joined(row[::-1] for row in ROWS),
    "quoted": joined([f'"{cell}"' for cell in row] for row in ROWS),
    "title and blank cells": "sep=;\nOur deck;;\n;;;\n" + joined((["", *r, ""] for r in ROWS), ";"),
    "notes": joined([*row, '"worn, torn"'] for row in ROWS),
    "decimal commas": joined(([f"{c},0" if c.isdigit() else c for c in r] for r in ROWS), ";"),
    "two files joined": joined([*ROWS[:5], ROWS[0], *ROWS[5:]]),
    "typed with no header": joined(ROWS[1:]),
    "a title and no header": 'Our "best deck\n' + joined(ROWS[1:], ";"),
    "decimal commas and no header": joined(
        ([f"{c},0" if c.isdigit() else c for c in r] for r in ROWS[1:]), ";"
    ),
    "semicolons in notes": joined([*row, "worn; torn; lost"] for row in ROWS),
}


@pytest.mark.parametrize("text", SPREADSHEETS.values(), ids=SPREADSHEETS)
def test_a_deck_is_the_same_however_it_is_laid_out(text):
    assert read_deck(text).taken == DECK


@pytest.mark.parametrize(
    ("text", "cause", "line", "values"),
    [
        (with_row(3, ["2", "0", *ROWS[2][2:]]), Cause.BAD_CELL, 3, {"field": "s1", "value": "0"}),
        (with_row(4, [*ROWS[3][:15], "sun"]), Cause.BAD_CELL, 4, {"field": "col3", "value": "sun"}),
        (with_row(2, ["1.000", *ROWS[1][1:]]), Cause.BAD_CELL, 2, {"field": "id"}),
        (with_row(5, ROWS[4][1:]), Cause.CELL_COUNT, 5, {"expected": 16, "found": 15}),
        (with_row(5, ["7", *ROWS[1]]), Cause.CELL_COUNT, 5, {"found": 17}),
        ("Title\n\n" + with_row(6, ROWS[1]), Cause.REPEATED, 8, {"value": 1}),
        (TEXT.replace("row2", "rwo2"), Cause.MISSING_COLUMN, 1, {"field": "row2"}),
        (joined([*row, row[1]] for row in ROWS), Cause.REPEATED, 1, {"value": "s1"}),
        (joined([ROWS[1], ROWS[0], *ROWS[2:]]), Cause.MISSING_COLUMN, 1, {}),
        (joined([list("abcdefghijklmnop"), *ROWS[1:]]), Cause.MISSING_COLUMN, 1, {}),
        ("1," * 20_000, Cause.MISSING_COLUMN, 1, {}),
        ("milk,eggs\n", Cause.MISSING_COLUMN, 1, {"field": "id"}),
        (joined(ROWS[:8]), Cause.CARD_COUNT, None, {"least": 8, "found": 7}),
    ],
    ids=lambda value: value if isinstance(value, Cause) else "",
)
def test_a_wrong_deck_is_refused_with_the_line_and_cause(text, cause, line, values):
    error = refusal(read_deck, text)
    assert (error.cause, error.line) == (cause, line)
    assert values.items() <= error.values.items()


def test_all_that_is_not_a_card_is_shown():
    table = [[*row, "", note] for row, note in zip(ROWS, ["notes", *["worn"] * 12], strict=True)]
    # A stray pair of quotation marks makes the next card part of this note.
    table[2][-1], table[3][-1] = '"torn', 'lost"'
    reading = read_deck("Our deck\n\n" + joined([*table[:9], table[0], *table[9:]]))
    assert reading.taken == DECK[:2] + DECK[3:]
    assert [(line.number, line.why) for line in reading.skipped_lines] == [
        (1, SkipReason.TITLE),
        (3, SkipReason.HEADER),
        (6, SkipReason.INSIDE_A_CELL),
        (12, SkipReason.HEADER),
    ]
    assert reading.skipped_columns == ((18, "notes"),)


def test_reading_stops_at_the_first_card_too_many():
    cards = [[str(number), *ROWS[1][1:]] for number in range(501)]
    assert len(read_deck(joined([ROWS[0], *cards[:500]])).taken) == 500
    error = refusal(read_deck, joined([ROWS[0], *cards, ["never read"]]))
    assert (error.cause, error.line, error.values) == (Cause.TOO_MANY_CARDS, 502, {"most": 500})


def test_an_own_deck_travels_in_the_record():
    match = decode(encode(lucky_box(1, deck=DECK)), GAMES)
    assert deck_of(match.options) == DECK
    assert b"deck" not in encode(lucky_box())
    assert deck_of(lucky_box().options) == standard_deck()


@pytest.mark.parametrize("players", [1, 6, 7, 12])
def test_the_smallest_deck_allowed_lasts_when_no_card_is_ever_completed(players):
    deck = standard_deck()[: cards_needed(players)]
    assert refusal(lambda: lucky_box(players, deck=deck[1:])).cause is Cause.CARD_COUNT
    match = lucky_box(players, deck=deck)
    state = match.state
    for round_ in range(4):
        sheets = tuple(Sheet(cards=sheet.cards) for sheet in state.sheets)
        state = replace(state, round=round_, sheets=sheets)
        while isinstance(offer := deal(state, deck, "seed"), Offer):
            state = match.rules.apply(state, offer)
        for seat, sheet in enumerate(state.sheets):
            kept = tuple(card.id for card in sheet.offer[: state.cards_kept])
            state = match.rules.apply(state, Keep(seat, kept))
    assert [len(sheet.cards) for sheet in state.sheets] == [6] * players


def test_a_deck_with_an_id_twice_starts_no_game():
    assert refusal(lambda: lucky_box(1, deck=DECK + DECK[:1])).cause is Cause.REPEATED


def test_a_deck_numbered_from_nought_can_be_doubled():
    deck = tuple(replace(card, id=card.id - 1) for card in DECK)
    assert [card.id for card in deck_for(7, deck)] == list(range(24))

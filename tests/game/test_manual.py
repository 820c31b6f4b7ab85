"""The manual's examples hold, and no link between the pages is broken."""

import doctest
import re

import pytest

from game.files.dice_sets import dice_text, read_dice
from game.files.word_lists import read_words
from game.word_dice.dice import bundled_dice
from tests.game.table import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def test_the_python_example_prints_what_it_shows():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    [shown] = re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL)
    example = doctest.DocTestParser().get_doctest(shown, {}, "commands.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("słowo\npies", ["pies"]),
        ("słowo;znaczenie\npies;kot", ["pies"]),
        ("word,age\ncat,7", ["cat"]),
        ("wyraz,kot\npies,dom", ["wyraz", "kot", "pies", "dom"]),
    ],
)
def test_a_word_lists_first_line_is_read_as_shown(text, words):
    assert read_words(text, "pl").taken == words


@pytest.mark.parametrize(
    ("line", "is_die"),
    [("K O S T K I", True), ("KOSTKI", False), ("Ola Jan", False), ("KLMNPR", True)],
)
def test_six_letters_above_dice_are_read_as_shown(line, is_die):
    below = bundled_dice("pl")[is_die:]
    assert read_dice(f"{line}\n{dice_text(below)}").taken[is_die:] == below


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)

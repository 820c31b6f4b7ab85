"""The manual's example runs as shown, and no link between the pages is broken."""

import doctest
import re

import pytest

from tests.game.table import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def test_the_python_example_prints_what_it_shows():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    [shown] = re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL)
    example = doctest.DocTestParser().get_doctest(shown, {}, "commands.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)

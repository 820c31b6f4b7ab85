"""Words that explain themselves, and the table's say over them, in the window."""

from datetime import datetime

import pytest
from PySide6.QtWidgets import QWidget

from game.core.players import Player
from game.word_dice.events import NoWord, Roll, Word
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.snapshot import Phase
from tests.game import table
from tests.ui.scenes.all_play import enter
from tests.ui.scenes.tours import finish, show_result
from ui.flows.app import LUCKY_BOX, WORD_DICE
from ui.i18n import speaking
from ui.presenters.page import Role, Surface
from ui.views.glossary import Glossary
from ui.views.results.printed_sheet import printed_sheet
from ui.widgets.controls.button import Button
from ui.wording.meanings import definition


def cards(family):
    assert isinstance(family.screen, Glossary)
    tiles = family.screen.cards.tiles
    return [tiles.name(place) for place in range(tiles.count)]


def everything(family):
    """All that is written or spoken on the screen."""
    showing = [each for each in family.screen.findChildren(QWidget) if each.isVisible()]
    said = (f"{each.accessibleName()} {each.accessibleDescription()}" for each in showing)
    return " ".join([family.text, *said])


def all_play(family, faces, players=2, **options):
    screen = family.word_dice(faces, players, all_play=True, **options)
    family.click("Everyone has a word", "I have the laptop")
    return screen


def played(*turns, **options):
    match = table.word_dice(**options)
    for faces, word in turns:
        match.play(Roll(tuple(faces)))
        match.play(Word(word) if word else NoWord())
    return match


@pytest.mark.parametrize(
    ("reader", "others", "word", "translated"),
    [
        ("en", [], "koty", ["cat"]),
        ("pl", [], "koty", []),
        ("pl", ["en", "other"], "koty", ["cat"]),
        ("vi", ["en"], "koty", ["mèo", "cat"]),
        ("vi", [], "zawiść", ["envy"]),
    ],
)
def test_a_word_is_translated_for_its_readers(qapp, reader, others, word, translated):
    with speaking(reader):
        found = definition(word, "pl", others)
    assert found.senses and len(found.translations) == len(translated)
    assert all(one in words for one, (_, words) in zip(translated, found.translations, strict=True))


def test_a_word_with_no_meaning_says_so(family):
    assert str(definition("xqzt", "en")) == "xqzt: no meaning in our dictionary"
    assert "Ask its player" in str(definition("gato", None))
    assert str(definition("Mèo", None, ["pl"])).endswith("In English: cat. In Polish: kot")


def test_the_scored_word_is_explained_unasked_and_a_best_word_when_it_is_picked(family):
    screen = family.word_dice("KTBDFGOY~?")
    family.type("koty")
    assert not screen.meaning.isVisible()
    family.click("End turn")
    assert "koty: a form of “kot”" in family.text and "In English: cat" in family.text
    best = next(b for b in screen.better_words.findChildren(Button) if not b.isChecked())
    family.click(best)
    assert screen.meaning.definition.word == best.label.split()[0]


@pytest.mark.parametrize(
    ("language", "faces", "word", "said"),
    [
        ("pl", "KTMBDFOE??", "kotem", "kotem is a form of kot."),
        ("en", "QCKLYDUI??", "quickly", "quickly is an adverb, not a noun."),
        ("en", "WNTBDFEA??", "went", "went is a form of go, which is a verb."),
        ("en", "KNWBDFOE??", "know", "know counts as a noun: "),
    ],
)
def test_a_checked_word_teaches(family, language, faces, word, said):
    family.word_dice(faces, language=language)
    family.type(word)
    family.press("Return")
    assert said in family.text


def test_enter_takes_the_accents_that_are_offered(family):
    family.word_dice("PLTBDFYA~?")
    family.type("plyta")
    assert "Do you mean płyta?" in family.text
    family.press("Return")
    assert family.game.shown.attempt.best.word == "płyta"
    assert "płyta: " in family.screen.best.accessibleDescription()


def test_a_hinted_word_is_explained_only_once_it_is_given_away(family):
    screen = family.word_dice("WRZTKBAE~?")
    family.press("F2", "F2")
    word = family.game.hints.of(0).answer.word
    assert word not in family.text.lower()
    family.press("F2")
    assert screen.status.text().startswith(f"{word}: ")


def test_a_seats_words_can_be_asked_while_the_sand_waits(family):
    family.app.play(played(("KTBDFGOY~?", "kot")))
    screen = family.screen
    family.click("Throw the dice", screen.seats.seat(0))
    left = screen.view.sand.left
    family.wait(100)
    assert "cat" in cards(family)[0]
    family.press("Return")
    assert family.screen is screen and screen.view.sand.left == left


def test_the_result_and_the_coach_explain_their_words(family):
    show_result(family, played(("KTBDFGOY~?", "kot"), ("WRZTKBAE~?", "wrzątek"), target=20))
    family.click("Meanings")
    assert [card.partition(":")[0] for card in cards(family)] == ["wrzątek", "kot"]
    family.click("Done", "Coach")
    family.click("Show the words", "Meanings")
    assert cards(family)[0].startswith("kot: ") and len(cards(family)) > 1


def test_striking_asks_first_and_enter_lets_the_word_stand(family):
    screen = family.word_dice("WRZTKBAE~?")
    for word in ("rak", "wrzątek"):
        family.type(word)
        family.press("Return")
    family.click("End turn", "Strike the word")
    assert "Without wrzątek, Seat 0 scores 5 for rak." in family.text
    family.press("Return")
    assert (screen.view.phase, screen.view.scores) == (Phase.SCORED, (20, 0))
    family.click("Strike the word", "Strike it")
    assert "Seat 0 scores 5 points" in family.text
    family.restart()
    family.click("Word Dice: Continue", "Go on")
    assert family.game.shown.scores == (5, 0)


def test_a_computer_keeps_its_score_on_show_while_people_look_into_it(family):
    family.word_dice("WRZTKBAE~?", [Player("Robot", bot="easy"), Player("Ola")])
    family.play_until(lambda: family.game.shown.phase is Phase.SCORED)
    family.click("Strike the word")
    family.wait(60)
    family.click("Strike it", "Next: Ola")
    assert (family.game.shown.scores, family.game.shown.active) == ((-20, 0), 1)


@pytest.mark.parametrize("players", [1, 2])
def test_a_rude_word_stays_nowhere(family, players):
    rude = ("KRWBDFUA??", "kurwa")
    family.app.play(played(rude, players=players))
    assert "kurwa" not in everything(family) and "•••" in everything(family)
    match = played(rude, players=players, target=8)
    assert "kurwa" not in printed_sheet(WORD_DICE, match, datetime.now(), {}).toPlainText()
    finish(family, match)
    assert "kurwa" not in everything(family)
    family.click("Coach")
    assert "•••" in family.screen.board.title.text()
    family.click("Step through")
    family.press("End")
    assert family.game.shown.phase is Phase.SCORED
    assert not any(die.shown.letter for die in family.screen.board.dice)


@pytest.mark.parametrize("screens", [WORD_DICE, LUCKY_BOX], ids=lambda each: each.rules.name)
def test_hints_can_be_left_to_chosen_players(family, screens):
    family.app.set_up(screens, solo=False)
    family.click("House rules", "Hints: For some", "Done", "Player 2: Place card", "Hints: On")
    family.click("Done", "House rules (1)")
    assert "Only for Player 2." in family.text
    family.click("Done", "Start")
    view = family.game.shown
    assert [view.gets_hints(seat) for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize(("rule", "given"), [(None, 2), ("chosen", 1), ("nobody", 0)])
def test_a_player_without_hints_has_no_button_and_no_key(family, rule, given):
    players = [Player("Ola"), Player("Jan", hints=True)]
    family.word_dice("WRZTKBAE~?", players, hints=rule)
    family.press("F2")
    assert family.screen.hint.isVisible() is bool(family.game.hints.of(0)) is (rule is None)
    family.lucky_box([], "112233445", players, hints=rule, together=True)
    assert sum(family.hand(seat).hint.isVisible() for seat in (0, 1)) == given
    pages = (family.game.page(family.game.view(seat), None, Surface.PHONE) for seat in (0, 1))
    assert sum(bool(page.button(Role.HINT)) for page in pages) == given


def test_all_play_keeps_the_house_rules_and_explains_a_hint_and_a_refusal(family):
    players = [Player("Ola"), Player("Jan", hints=True)]
    screen = all_play(family, "KRWTMOUAE~", players, hints="chosen", no_rude_words=True)
    family.press("F2")
    assert not screen.hint.isVisible() and not family.game.hints.of(0)
    for word, said in (("kurwa", "rude words don't count"), ("kotem", "a form of kot")):
        family.type(word)
        family.press("Return")
        assert said in family.text
        family.press("Escape")
    enter(family, "kot")
    family.take_the_laptop()
    family.press("F2", "F2", "F2")
    assert f"{family.game.hints.of(1).answer.word}: " in family.text


def test_all_play_writes_a_rude_word_nowhere(family):
    all_play(family, "KRWTMOUAE~")
    enter(family, "kurwa", "kot")
    family.play_until(lambda: family.game.shown.stage is Stage.SCORED)
    assert "kurwa" not in everything(family) and "•••" in everything(family)
    family.click(family.screen.seats.seat(1))
    assert "cat" in cards(family)[0]

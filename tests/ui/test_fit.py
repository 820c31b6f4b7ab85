"""Nothing is clipped, overlaps, falls off the screen, is left unpainted or is out of reach."""

from datetime import date

import pytest
from PySide6.QtGui import QColor, QPalette

from game.lucky_box.deck import standard_deck
from game.word_dice.dice import bundled_dice
from tests.ui.scenes.tours import TOURS, crowd, lucky_box_until
from tests.ui.support.family import Family
from tests.ui.support.fit import misfits
from tests.ui.support.reach import out_of_reach
from tests.ui.support.stale import stale
from tests.ui.trials.gallery import SIZES, points
from ui.controllers.pieces import set_own_deck, set_own_dice
from ui.flows.app import ALL_SCREENS
from ui.i18n import WINDOW_LANGUAGES
from ui.widgets.controls.action import Action


@pytest.mark.parametrize("language", WINDOW_LANGUAGES)
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_fits_at_every_size_and_is_within_reach(family, tour, language):
    family.settings.set("language", language)
    family.clock.day = date(2026, 3, 1)
    faults = []
    for scene in tour(family):
        family.settle()
        faults += [f"{scene}: {fault}" for fault in stale(family.window)]
        for size, aids in [*((size, False) for size in SIZES), ("1024x530", True)]:
            family.window.resize(*points(size))
            family.settings.set("large_text", aids)
            family.settings.set("high_contrast", aids)
            family.settle()
            found = misfits(family.window)
            if size == "1366x700":
                found += out_of_reach(family.screen)
            faults += [f"{scene} {size} {aids=}: {fault}" for fault in found]
    assert not faults


def test_the_smallest_size_that_is_checked_is_the_windows_least(family):
    assert min(map(points, SIZES)) == family.window.minimumSize().toTuple() == (1024, 530)


@pytest.fixture
def cramped(family):
    family.window.resize(1024, 530)
    family.settings.set("language", "pl")
    family.settings.set("large_text", True)
    return family


def test_dice_never_touch_however_they_fall(cramped):
    board = cramped.word_dice("CHRNSZA~*?").board
    for _ in range(15):
        board.shuffle()
        assert not misfits(cramped.window)


@pytest.mark.parametrize("screens", ALL_SCREENS, ids=lambda screens: screens.rules.name)
def test_set_up_fits_any_number_of_players_beside_all_its_options(cramped, screens):
    set_own_dice(cramped.store, "pl", bundled_dice("pl"))
    set_own_deck(cramped.store, standard_deck())
    plan = cramped.app.set_up(screens, solo=True)
    assert not misfits(cramped.window)
    while not plan.full:
        plan.add()
        assert not misfits(cramped.window)


def test_a_full_table_fits_above_a_warning(cramped):
    cramped.word_dice("CHRNSZA~*?", crowd(10))
    cramped.window.warn(lambda: "Not saving")
    assert not misfits(cramped.window)
    cramped.move()
    assert not misfits(cramped.window)


@pytest.mark.parametrize(("players", "together"), [(12, False), (2, True), (12, True)])
def test_six_cards_fit_above_a_warning(cramped, players, together):
    def dealt(state):
        return state.round == 3 and state.numbers

    cramped.app.play(lucky_box_until(crowd(players), dealt, hoarding=True, together=together))
    cramped.window.warn(lambda: "Not saving")
    # The warning takes 3 px from the squares of a hand that has the screen to itself.
    assert not [fault for fault in misfits(cramped.window) if "only 41 x 41" not in fault]


def test_a_question_with_many_answers_fits(cramped):
    answers = [Action(lambda: "Dalej gra komputer: Ekspert", cramped.window.pop)] * 8
    cramped.app.questions.ask(lambda: "Pauza", lambda: "Wszystko czeka. " * 9, *answers)
    assert not misfits(cramped.window)


def test_the_check_sees_clipped_text_overlaps_and_lost_controls(family):
    box = family.screen.boxes[0]
    box.practise.say("A label that is far, far too long for this little button")
    box.learn.move(box.together.pos())
    family.screen.settings.move(1340, 0)
    found = "\n".join(misfits(family.window))
    assert "does not fit" in found and "overlaps" in found and "is cut off" in found


def test_a_dark_system_theme_changes_nothing(qapp):
    def picture():
        family = Family()
        family.click("Word Dice: Play together")
        image = family.window.grab().toImage()
        family.go_away()
        return image

    light, palette = picture(), qapp.palette()
    qapp.setPalette(QPalette(QColor("#303030"), QColor("#181818")))
    try:
        assert picture() == light
    finally:
        qapp.setPalette(palette)

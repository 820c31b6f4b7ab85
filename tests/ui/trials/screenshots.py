"""Takes the manual's pictures: `python -m tests.ui.trials.screenshots`."""

import os
import random
from io import BytesIO

from PIL import Image

from game.core.players import Player
from game.word_dice.events import Roll
from tests.game import table
from tests.game.lucky_box.coach.bot_games import bot_game
from tests.game.table import ROOT
from tests.ui.scenes.tours import lucky_box_until, word_dice_after
from tests.ui.support.browser import TABLE, Phone, chromium
from tests.ui.support.family import Family
from tests.ui.support.handsets import switch_on
from ui.flows.app import screens_of
from ui.startup.application import application

PLAYERS = [Player(name) for name in ("Zosia", "Grandpa", "Minh", "Aunt Ewa")]


def pictures(family):
    yield "home"

    match = word_dice_after(PLAYERS, 16)
    match.play(Roll(tuple("WRZTKBAE~?")))
    family.app.play(match)
    family.type("krab")
    family.press("Return")
    family.type("wrząt")
    family.wait(10)
    yield "word-dice"

    def mid_game(state):
        level = {(sheet.played, bool(sheet.waiting)) for sheet in state.sheets} == {(4, False)}
        full = [held for sheet in state.sheets for held in sheet.cards if held.complete]
        return level and state.round == 1 and len(full) == 1

    six = [*PLAYERS, Player("Kuba"), Player("Ania")]
    matches = (lucky_box_until(six, mid_game, seed=str(n), together=True) for n in range(100))
    family.app.play(next(match for match in matches if not match.state.finished))
    for seat in family.game.shown.waiting_for[1::2]:
        family.click(family.hand(seat).next_piece())
    yield "lucky-box"

    solo = table.lucky_box(PLAYERS[:1])
    for event in bot_game(["medium"], "a picture").events:
        solo.play(event)
    family.app.coaching.review(screens_of("lucky-box"), solo)
    yield "coach"


def phone_pictures(family):
    """Three pages side by side."""
    match = table.word_dice(PLAYERS, language="en", all_play=True)
    match.play(Roll(tuple("MTNRSKOE*@")))
    family.app.play(lucky_box_until(PLAYERS, lambda s: s.sheets[0].played > 3, together=True))
    with chromium() as browser:
        link, shots = switch_on(family, TABLE), []
        Phone(browser, link).sit("Minh")
        phone = Phone(browser, link, size=(375, 640))
        phone.sit("Zosia")
        phone.press("open rules")
        shots.append(phone.page.screenshot())
        phone.tap(".gold")
        shots.append(phone.page.screenshot())
        family.app.play(match)
        family.wait(19)
        phone.lay(family.game, 0, "stone")
        phone.press("check")
        phone.lay(family.game, 0, "mons")
        shots.append(phone.page.screenshot())
    whole = Image.new("RGBA", (3 * 395 - 20, 640))
    for at, shot in enumerate(shots):
        whole.paste(Image.open(BytesIO(shot)), (395 * at, 0))
    return whole


if __name__ == "__main__":
    os.environ.update(QT_QPA_PLATFORM="offscreen", WAKEPY_FAKE_SUCCESS="1")
    random.seed(3)
    qt, family = application(), Family()
    for name in pictures(family):
        family.settle()
        family.window.grab().save(str(ROOT / "docs" / "pictures" / f"{name}.png"))
    phone_pictures(family).save(ROOT / "docs" / "pictures" / "phones.png")
    family.go_away()

"""Pause and the screens behind it, with the most players and the longest names."""

from game.core.players import ChangeHelps, Helps, Join, Leave, Player, TakeOver
from game.host.intents import HandToBot, JoinTable, StepOut
from tests.game import table
from tests.game.random_play import played
from ui.i18n import tr


def seats(family):
    from tests.ui.scenes.tours import NAMES, crowd, show_result, word_dice_after

    family.app.play(word_dice_after(crowd(4), 4))
    game = family.game
    family.click(family.screen.gold(), family.screen.pause)
    yield "pause-four"
    family.click(family.screen.take_back)
    yield "pause-take-back"
    family.press("Escape")
    family.click(NAMES[1])
    yield "pause-player"
    family.click(family.screen.child, family.screen.options.pieces[2])
    yield "pause-child"
    family.click(tr("Leave"))
    yield "pause-leaving"
    family.press("Escape")
    family.click(tr("Sit out"), NAMES[1])
    yield "pause-player-away"
    family.press("Escape")
    family.click(tr("Add a player"))
    yield "pause-newcomer"
    family.type(NAMES[4])
    family.press("Return")
    game.manage(2, HandToBot("easy"))
    family.click(family.screen.go)
    yield "word-dice-comings-and-goings"

    family.lucky_box([], "123456789", crowd(10), round_by_round=True)
    game = family.game
    game.manage(3, StepOut())
    game.manage(None, JoinTable(Player(NAMES[10])))
    family.click(family.screen.gold())
    family.click(family.square(0, 0), tr("Done"))
    yield "lucky-box-comings-and-goings"
    family.click(family.screen.pause)
    yield "pause-twelve"
    family.click(NAMES[10])
    yield "pause-latecomer"
    family.lucky_box([], "123456789", crowd(3), together=True)
    family.game.manage(2, StepOut())
    family.game.manage(None, JoinTable(Player(NAMES[10])))
    yield "together-comings-and-goings"

    dice = word_dice_after(crowd(10), 20, penalty=0)
    for event in (Leave(0), TakeOver(2, "easy"), ChangeHelps(3, Helps(2)), Join(Player(NAMES[10]))):
        dice.play(event)
    cards = table.lucky_box(crowd(12))
    for event in (Leave(0), TakeOver(2, "easy"), Join(Player("Ola"))):
        cards.play(event)
    for match in (dice, cards):
        show_result(family, played(match, "1"))
        yield f"{match.rules.name}-result-with-a-latecomer"

"""The laptop's screens with phones on, for the fit check."""

from contextlib import ExitStack

from game.core.players import Player
from tests.game import table
from tests.ui.support.handsets import LOOPBACK, Handset, lucky_box_move, until
from ui.flows.app import ALL_SCREENS
from ui.i18n import tr
from ui.phones.absences import AWAY_SECONDS
from ui.phones.addresses import Address
from ui.views.phones.joining import HELP_AFTER


def phones_tour(family, crowd):
    flow, names = family.app.phones, [player.name for player in crowd(12)]
    plan = family.app.set_up(ALL_SCREENS[1], solo=False)
    flow.find_addresses = list
    family.click(tr("Phones"))
    yield "phones-question"
    family.click(tr("Switch phones on"))
    yield "phones-no-network"
    flow.find_addresses = lambda: [LOOPBACK, Address("127.0.0.1", "vEthernet (Default)", "b.test")]
    family.click(tr("OK"), tr("Phones"), tr("Switch phones on"))
    family.wait(HELP_AFTER)
    yield "phones-nobody"
    family.click(tr("Can't connect?"))
    yield "phones-help"
    family.click(tr("OK"))
    with ExitStack() as stack:
        handsets = []
        for name in names:
            handsets.append(Handset(flow.phones.link).connect())
            stack.callback(handsets[-1].hang_up)
            handsets[-1].tap("open name")
            handsets[-1].tap("name", name)
            if len(handsets) in (5, 12):
                yield f"phones-{len(handsets)}"
        family.click(tr("Done"))
        yield "phones-set-up"
        plan.start()
        yield "phones-lucky-box-draft"
        for _ in range(3):
            for handset in handsets:
                handset.tap(lucky_box_move(handset.page))
        family.wait(3)
        handsets[0].tap(lucky_box_move(handsets[0].page))
        yield "phones-lucky-box-12"
        family.app.play(table.lucky_box([Player(name) for name in names[:6]], together=True))
        handsets[-1].tap("open name")
        handsets[-1].tap("name", names[-1])
        yield "phones-request"
        handsets[-2].tap(f"sit {names[0]}")
        family.click(tr("Let in"))
        family.click(tr("Pause"))
        yield "phones-request-pause"
        family.click(tr("Phones"))
        yield "phones-request-code"
        family.click(tr("Not now"), tr("Done"), tr("Go on"))
        yield "phones-lucky-box-6"
        for handset in handsets[:2]:
            handset.hang_up()
        until(lambda: flow.phones.connected == len(handsets) - 2)
        family.wait(AWAY_SECONDS)
        yield "phones-away"
        game = family.game.stored
        family.app.stop_listening()
        family.app.open_game(game)
        yield "phones-again"

"""Lucky Box, for the random play that every host must bear."""

import msgspec

from game.host.intents import SeatPhones
from game.lucky_box.cards import Bonus
from game.lucky_box.events import Numbers, Options
from game.lucky_box.host import intents
from game.lucky_box.host.host import LuckyBoxHost
from game.lucky_box.host.paces import Pace, Phase, with_pace
from game.lucky_box.host.views import Doing
from game.lucky_box.sheet import Spot
from tests.game import table


def new_host(players, seed, pace):
    options = msgspec.structs.asdict(with_pace(Options(), pace))
    return LuckyBoxHost(table.lucky_box(players, seed, **options))


def any_intent(host, rng):
    card = rng.choice([*host.state.cards_in_play, -1])
    return rng.choice(
        [
            intents.Pick(card),
            *[intents.Touch(Spot(card, rng.randint(-1, 9)))] * 4,
            intents.ChooseBonus(rng.choice(list(Bonus))),
            intents.ReachForLightning(),
            intents.Pass(),
            intents.Erase(),
            intents.TakeBack(),
            intents.GoOn(),
            SeatPhones(frozenset(rng.sample(range(4), rng.randint(0, 2)))),
        ]
    )


def sensible(host, rng):
    seat = rng.choice(host.view(None).waiting_for or [None])
    hand = None if seat is None else host.view(seat).hand
    if hand and hand.doing is Doing.PICKING:
        unpicked = [card.id for card in hand.sheet.offer if card.id not in hand.picked]
        return seat, intents.Pick(rng.choice(unpicked))
    if hand and hand.lit:
        return seat, intents.Touch(rng.choice(hand.lit)[0])
    return seat, intents.GoOn()


def check_secrets(host):
    state, snapshot = host.state, host.snapshot()
    dealt = [event.values for event in host.match.events if isinstance(event, Numbers)]
    covered = host.table.pace is Pace.ROUND_BY_ROUND and len(state.seating.present) > 1
    for seat in [None, *state.seating.present]:
        view = host.view(seat)
        data = msgspec.json.encode(view)
        assert host.match.seed.encode() not in data
        assert msgspec.json.decode(data, type=type(view)) == view
        face_up = snapshot.revealed if not covered or seat == view.active else ()
        assert view.revealed in ((), face_up)
        assert not view.revealed or view.revealed == dealt[-1][: len(view.revealed)]
        assert not view.sight or view.sight.numbers == view.revealed
        others = [hand for at, hand in enumerate(view.hands) if at != seat]
        sheets = [hand.sheet for hand in others] + list(view.sight.opponents if view.sight else ())
        assert not any(sheet.offer for sheet in sheets)
        assert not any(hand.picked or hand.lit for hand in others)
        if covered and view.phase in (Phase.TURN, Phase.COVER):
            assert not any(sheet.played for sheet in sheets) and not any(h.chain for h in others)
        held = {card for sheet in (*state.sheets, *state.unwiped) for card in sheet.card_ids}
        assert {card for hand in view.hands for card in hand.sheet.card_ids} <= held

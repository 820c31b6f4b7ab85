"""Every step of a throw of all play, for a family of five and for the fullest table."""

from msgspec.structs import replace

from game.core.players import Helps, Player
from game.host.intents import SeatPhones
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.intents import EndTurn, TypeLetters, Vote
from ui.presenters.word_dice.votes import accept_label
from ui.views.word_dice.screens import SCREENS

FIVE = [
    Player("Zosia"),
    Player("Grandpa", big_cards=True),
    Player("Minh", words="other"),
    Player("Sam", words="en"),
    Player("Aunt Ewa"),
]


def enter(family, *words):
    for word in words:
        family.take_the_laptop()
        family.type(word)
        entrant, table = family.game.shown.entrant, family.screen
        for _ in range(3):
            if family.game.shown.entrant == entrant:
                family.click(table.end if table.end.isVisible() else table.go)


def _votes_on_phones(family, players):
    for pace in ("printed", "all-play"):
        table = family.word_dice("CHRZSZNA~*", players, all_play=pace == "all-play")
        game = family.game
        game.act(None, SeatPhones(frozenset(range(len(players)))))
        game.act(0, TypeLetters("chrzaszn"))
        for seat in range(len(players)):
            game.act(seat, EndTurn())
            game.act(seat, EndTurn())
        family.wait(70)
        for seat in range(1, 9):
            game.act(seat, Vote("chrzaszn", counts=seat % 2 == 0))
        yield f"ballots-{pace}"
        game.act(9, Vote("chrzaszn", counts=True))
        yield f"ballots-{pace}-counted"
        if pace == "all-play":
            family.click(table.cards.cards[0])
        family.click(table.strike)
        yield f"ballots-{pace}-strike"


def all_play(family):
    from tests.ui.scenes.tours import crowd

    family.word_dice(players=FIVE, all_play=True)
    yield "all-play-cup"
    table = family.word_dice("BNHMTKAI~?", FIVE, all_play=True)
    yield "all-play-settle"
    family.click(table.end)
    family.wait(20)
    yield "all-play-think"
    family.click(table.end)
    family.take_the_laptop()
    yield "all-play-entry"
    family.type("kąt")
    family.wait(21)
    yield "all-play-time-is-up"
    family.take_the_laptop()
    family.type("bankt")
    family.press("Return")
    yield "all-play-refused"
    family.click(table.slip.cover)
    yield "all-play-hidden"
    family.click(table.end)
    enter(family, "bảnh mì", "habit", "mak")
    for step in range(5):
        yield f"all-play-reveal-{step}"
        family.click(table.go)
    while family.game.shown.claim:
        yield f"all-play-vote-{family.game.shown.claim.turn.seat}"
        family.click(table.ballot.refuse)
    yield "all-play-scored"
    family.click(table.cards.cards[0], table.strike)
    yield "all-play-strike"

    players = crowd(10)
    players[2], players[3] = replace(players[2], words="other"), replace(players[3], words="en")
    players[9] = replace(players[9], helps=Helps(no_clock=True))
    table = family.word_dice("CHRZSZNA~*", players, all_play=True)
    family.game.act(None, SeatPhones(frozenset({8, 9})))
    yield "all-play-full-think"
    family.click(table.end)
    enter(family, "chrząszcz", "chrzan")
    family.take_the_laptop()
    family.click(family.die("*"))
    yield "all-play-full-joker"
    enter(family, "Sách", "crash", "")
    family.take_the_laptop()
    family.press("F2", "F2")
    family.type("chrzaszcz")
    yield "all-play-full-hint"
    family.press("Escape")
    enter(family, "chrzan", "nasz", "sznur")
    yield "all-play-full-waiting"
    family.game.act(9, TypeLetters("chrzaszn"))
    family.game.act(9, EndTurn())
    for _ in players[1:]:
        family.click(table.go)
    yield "all-play-full-reveal"
    family.play_until(lambda: family.game.shown.stage is Stage.SCORED)
    yield "all-play-full-scored"
    family.click(table.cards.cards[9])
    yield "all-play-full-picked"
    family.app.replay(family.store.history.open_games()[0].id)
    family.settle()
    yield "all-play-replay"
    family.press("Right")
    yield "all-play-replay-scored"

    yield from _votes_on_phones(family, crowd(10))

    family.word_dice("BNHMTKAIO~", [FIVE[0], Player("Robot", bot="easy")], all_play=True)
    family.type("tomik")
    family.press("Return")
    family.wait(6)
    yield "all-play-with-computer"

    family.word_dice("#NHMTKAI~@", FIVE[1:])
    family.type("kąt")
    yield "big-rack"
    family.press("Return")
    family.type("mitankbh")
    yield "big-rack-long"

    table = family.word_dice("BNHMTKAI~?", FIVE[2:])
    family.type("bảnh mì")
    yield "own-language-turn"
    family.click(table.end)
    yield "own-language-vote"
    family.click(accept_label("bảnh mì", 12))
    yield "own-language-scored"
    family.app.coaching.review(SCREENS, family.game.match)
    family.settle()
    yield "own-language-coach"

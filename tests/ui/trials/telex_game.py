"""Five people play all play to the winner in Polish, English and Vietnamese, with Telex on.

The clock and the animations are real, and every key comes from xdotool. `telex.py` runs it.
"""

import subprocess

from game.core.players import Player
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.solver import best_words
from tests.ui.support.family import Family
from tests.ui.support.typist import idle, typed, xdotool
from ui.controllers.clock import Clock
from ui.presenters.word_dice.votes import accept_label
from ui.views.results.result import Result

PLAYERS = [
    Player("Zosia"),
    Player("Minh", window_language="vi", words="other"),
    Player("Sam", words="en"),
    Player("Dziadek", window_language="pl"),
    Player("Bà Lan", words="other"),
]
# Nouns, each with the keys that Telex makes it from.
TELEX = {
    "bánh mì": "banhs mif", "con mèo": "con meof", "trái cây": "trais caay",
    "đất sét": "ddaats sets", "cá heo": "cas heo", "áo dài": "aos daif", "sư tử": "suw tuwr",
    "cà rốt": "caf roots", "đôi tất": "ddooi taats", "lá trà": "las traf", "con dê": "con dee",
    "ô tô": "oo too", "cá rô": "cas roo", "trăng": "trawng", "sông": "soong", "nước": "nuwowcs",
    "trời": "trowif", "nhà": "nhaf", "sữa": "suwax", "tết": "teets", "đất": "ddaats",
    "đèn": "ddenf", "núi": "nuis", "mèo": "meof", "trà": "traf", "cơm": "cowm", "táo": "taos",
    "lúa": "luas", "tàu": "tauf", "nồi": "nooif", "sóc": "socs", "kẹo": "keoj", "rắn": "rawns",
    "tôm": "toom", "mắt": "mawts", "nón": "nons", "đảo": "ddaor", "dép": "deps", "bếp": "beeps",
    "gió": "gios", "lợn": "lownj", "mũi": "muix", "sên": "seen", "kiến": "kieens",
}  # fmt: skip


class UnhurriedFamily(Family):
    make_clock = Clock

    def wait(self, seconds=1):
        idle(seconds)


def _word_for(view):
    """Each takes a different one of the best."""
    if not view.throw.other:
        words = [find.word for find in best_words(view.throw, 6, everyday=True)]
    else:
        words = [word for word in TELEX if not view.throw.lay(word).missing]
    return words[min(view.seat // 2, len(words) - 1)] if words else ""


def _moment(view):
    return view.stage, view.active, view.handing_over, view.answers, view.claim


def _wait_for_a_change(family, view):
    """Keys that go through IBus arrive in their own time."""
    for _ in range(100):
        if _moment(family.game.shown) != _moment(view):
            return
        idle(0.1)
    raise AssertionError(f"{family.game.shown.attempt.word!r} was not taken")


def play_all_in_three_languages(family):
    """Gives the words that came out otherwise than they were meant, or had no meaning shown."""
    family.settings.set("calm", False)
    # Otherwise xdotool remaps a key for each Polish letter, and a busy window can miss that.
    subprocess.run(["setxkbmap", "pl"], check=True)
    table, meant, wrong = family.word_dice(players=PLAYERS, all_play=True), {}, []
    while family.screen is table:
        view = family.game.shown
        idle(2 if view.stage in (Stage.SETTLE, Stage.THINK) else 1)
        if family.screen is not table or _moment(family.game.shown) != _moment(view):
            continue
        if view.rack_open:
            word = meant[view.seat] = _word_for(view)
            typed(TELEX.get(word, word))
            xdotool("key", "--delay", "700", *(["Return"] if word else ["ctrl+Return"] * 2))
            _wait_for_a_change(family, view)
        elif view.stage in (Stage.SETTLE, Stage.THINK):
            xdotool("key", "ctrl+Return")
        elif view.claim:
            family.click(accept_label(view.claim.turn.word, view.claim.turn.score.total))
        else:
            if view.stage is Stage.REVEAL:
                turn, meaning = view.answers[-1].turn, table.meaning
                print(f"  {view.throws}. {PLAYERS[turn.seat].name}:", turn.word and meaning.text())
                unexplained = turn.word and not (turn.throw.other or meaning.definition.senses)
                wrong += [turn.word] * bool(unexplained or (turn.word or "") != meant[turn.seat])
            xdotool("key", "Return")
    state = table.game.match.state
    print("  Scores:", state.scores)
    return (wrong, isinstance(family.screen, Result), bool(state.winners)), ([], True, True)

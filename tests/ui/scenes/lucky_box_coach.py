"""A tour of Lucky Box's coach."""

from game.core.players import Hint
from game.lucky_box.coach.advice import advise
from game.lucky_box.coach.again import solo_position
from game.lucky_box.coach.choices import choices
from game.practice.coached import have_coached
from tests.game.lucky_box.coach.bot_games import random_game, solo_game
from tests.game.random_play import played
from tests.game.table import lucky_box, word_dice
from ui.i18n import tr
from ui.views.lucky_box.screens import SCREENS
from ui.views.practice.outcome import OutcomeScreen
from ui.views.practice.watching import MistakeScreen
from ui.views.word_dice.screens import SCREENS as WORD_DICE
from ui.wording.lucky_box_coach import better_move, why_in_words


def coaching(family):
    app = family.app
    for name, match in ("easy", solo_game("easy")), ("careless", random_game()):
        app.coaching.review(SCREENS, match)
        family.settle()
        coach = family.screen
        yield f"coach-{name}"
    decisions = coach.thinking.result.decisions
    wordiest = max(decisions, key=lambda one: len(better_move(one.judgement)))
    coach.chart.picked.emit(wordiest.step)
    yield "coach-wordiest"
    crowded = max(decisions, key=lambda one: len(choices(one.judgement.sight)))
    for name, one in ("crowded", crowded), ("draft", decisions[0]):
        coach.chart.picked.emit(one.step)
        family.settle()
        family.click(coach.board.rows[0])
        yield f"coach-{name}"
    family.click(coach.habits.rows[-1])
    yield "coach-smaller-habits"
    family.click(coach.habits.rows[0], coach.again)
    family.play_until(lambda: isinstance(family.screen, OutcomeScreen))
    yield "coach-tried-again"
    app.coaching.review(SCREENS, solo_game("expert"))
    family.settle()
    yield "coach-faultless"
    app.replay(family.store.games.start(match))
    family.screen.add_on.go_to(wordiest.step - 1)
    family.settle()
    yield "step-through-remark"
    wordiest = max(
        (one for one in decisions if one.judgement.sight.called),
        key=lambda one: len(why_in_words(advise(one.judgement.sight).why)),
    )
    app.play(solo_position(match, 0, wordiest.index))
    family.click(*[family.screen.hint] * 3)
    yield "hint-wordiest"
    for screens in SCREENS, WORD_DICE:
        app.set_up(screens, solo=True)
        family.click(f"{tr('Coach as I play')}: {tr('On')}")
        yield f"coach-switch-{screens.rules.name}"
    have_coached(watched := lucky_box(1, "watched"))
    app.play(watched)
    family.play_until(lambda: isinstance(family.screen, MistakeScreen))
    yield "coach-as-i-play"
    for number in range(2):
        family.store.games.start(random_game(number=number + 1))
    family.store.games.start(random_game(2))
    hinted = lucky_box(1, "hinted")
    hinted.play(Hint(0))
    family.store.games.start(played(hinted, "hinted"))
    family.store.games.start(solo_game("easy"))
    app.practice.open(SCREENS)
    family.click(tr("Progress"))
    yield "statistics-of-habits"
    for number in range(4):
        family.store.games.start(played(word_dice(1), f"careless {number}"))
    app.practice.open(WORD_DICE)
    family.click(tr("Progress"))
    yield "statistics-of-word-habits"

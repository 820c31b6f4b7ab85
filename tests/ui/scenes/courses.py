"""A tour of the courses of puzzles, and the steps of a day's practice."""

from game.core.players import Player
from game.lucky_box.course import read_move
from game.lucky_box.events import Keep, Skip
from game.practice.drill import QUESTIONS, Sum
from ui.flows.app import ALL_SCREENS
from ui.i18n import tr
from ui.views.practice.outcome import OutcomeScreen


def coming(family, screens, theme):
    return family.app.practice.today(screens).course.progress().next_puzzle(theme)


def play_on(family):
    family.play_until(lambda: isinstance(family.screen, OutcomeScreen))


def make(family, move):
    """A move of Lucky Box, by the mouse."""
    hand = family.hand().hand
    if isinstance(move, Keep):
        family.click(*(piece for piece in hand.offered if piece.card.id in move.cards))
    elif isinstance(move, Skip):
        family.click(*family.pieces(tr("Pass")))
    else:
        while (move.card, move.square) not in family.game.shown.hand.prices:
            family.click(family.hand().reach)
        family.click(hand.card(move.card).squares[move.square])


def give(family, answer):
    if answer.isalpha():
        family.type(answer)
        family.press("Return")
    else:
        make(family, read_move(answer))
    play_on(family)


def miss(family):
    """A puzzle is given up, or the first move that comes to hand is made."""
    if hasattr(family.screen, "end"):
        family.click(family.screen.end, family.screen.end)
    play_on(family)


def learning(family):
    family.click(tr("Learn"))
    yield "learn"
    family.click(tr("How to score more"))
    for page, tab in enumerate(family.screen.tabs, 1):
        family.click(tab)
        yield f"guide-{page}"
    family.press("Escape")
    family.click(tr("Scoring drill"))
    drill = family.screen.drill
    for number in range(1, QUESTIONS + 1):
        if shown := number in (1, 2, 4):
            yield f"drill-{number}"
        if isinstance(drill.question, Sum):
            family.type("99" if shown else str(drill.question.answer))
            family.press("Return")
        else:
            family.type("1")
        if shown:
            yield f"drill-{number}-answer"
        family.press("Return")
    yield "drill-result"
    family.press("Escape", "Escape")


def session(family):
    """From the table of its first puzzle to its end."""
    miss(family)
    yield "puzzle-outcome"
    if family.pieces(tr("Show the answer")):
        family.click(tr("Show the answer"))
    yield "puzzle-answer"
    family.click(tr("Done"))
    yield "practise-begun"
    while not hasattr(family.screen, "controller") or not family.game.stored:
        if hasattr(family.screen, "controller"):
            play_on(family)
        family.click(*family.pieces(tr("Show the answer")) or [family.screen.gold()])
    yield "daily-start"
    family.play_to_the_end()
    yield "daily-result"
    family.click(tr("See what improved"))
    yield "today-summary"
    family.click(tr("Done"))
    yield "practise-done"


def courses(family):
    def open_course():
        family.app.practice.open(screens)
        family.click(tr("Puzzles"))

    for screens in ALL_SCREENS:
        name = screens.rules.name
        open_course()
        yield f"{name}-course-new"
        course = family.app.practice.today(screens).course
        theme = course.next_theme()
        puzzle = coming(family, screens, theme)
        family.click(family.screen.play)
        yield f"{name}-course-puzzle"
        give(family, puzzle.answer)
        yield f"{name}-course-solved"
        family.click(tr("Next puzzle"))
        play_on(family)
        yield f"{name}-course-second"
        family.window.go_home()
    for screens in ALL_SCREENS:
        family.store.players.remember(Player("Konstantynopolitanka", token=3, words="pl"))
        course = family.app.practice.today(screens).course
        course.choose("Konstantynopolitanka")
        for at, puzzle in enumerate(course.progress().puzzles):
            if at < 27 or (at % 3 and puzzle.grade == 1):
                course.answer(puzzle, right=True)
        open_course()
        yield f"{screens.rules.name}-course-begun"
        family.click(max(family.screen.cards, key=lambda card: len(card.accessibleName())))
        yield f"{screens.rules.name}-course-hardest"
        family.window.pop()
    family.window.pop()
    family.click(family.screen.who)
    yield "course-who"

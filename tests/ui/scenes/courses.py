"""A tour of the courses of puzzles."""

from game.core.players import Player
from game.lucky_box.course import read_move
from game.lucky_box.events import Keep, Skip
from ui.flows.app import ALL_SCREENS
from ui.i18n import tr
from ui.views.practice.outcome import OutcomeScreen


def coming(family, screens, theme):
    return family.app.coaching.puzzles.course(screens).progress().next_puzzle(theme)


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
        sheet = family.game.shown.hand.sheet
        while (move.card, move.square) not in family.game.shown.hand.prices:
            family.click(family.hand().reach)
        family.click(
            family.square([held.card.id for held in sheet.cards].index(move.card), move.square)
        )


def give(family, answer):
    if answer.isalpha():
        family.type(answer)
        family.press("Return")
    else:
        make(family, read_move(answer))
    play_on(family)


def courses(family):
    puzzles = family.app.coaching.puzzles
    for screens in ALL_SCREENS:
        name = screens.rules.name
        puzzles.open(screens)
        yield f"{name}-course-new"
        course = puzzles.course(screens)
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
        course = puzzles.course(screens)
        course.choose("Konstantynopolitanka")
        for at, puzzle in enumerate(course.progress().puzzles):
            if at < 27 or (at % 3 and puzzle.grade == 1):
                course.answer(puzzle, right=True)
        puzzles.open(screens)
        yield f"{screens.rules.name}-course-begun"
        family.click(max(family.screen.cards, key=lambda card: len(card.accessibleName())))
        yield f"{screens.rules.name}-course-hardest"
        family.window.pop()
    family.click(family.screen.who)
    yield "course-who"

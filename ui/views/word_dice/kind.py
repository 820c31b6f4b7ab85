"""Word Dice, as Home, set-up and the result see it."""

from typing import Final

from PySide6.QtCore import QLocale

from game.word_dice.events import Options
from game.word_dice.rules import WORD_DICE, WordDice
from game.word_dice.scoring import WordScore
from ui.controllers.word_dice import WordDiceController
from ui.i18n import tr
from ui.views.games import GameKind, Option, Standing
from ui.views.word_dice.table import WordDiceTable
from ui.widgets.art import draw_word_dice
from ui.widgets.word_dice.side import minutes


def _first_options() -> Options:
    return Options(language="pl" if QLocale().language() == QLocale.Language.Polish else "en")


def _options(options: Options, players: int) -> list[Option]:
    time = minutes(options.runs * options.run_seconds)
    return [
        Option(
            "language",
            tr("Words"),
            [("pl", tr("Polish")), ("en", tr("English"))],
            tr("the language of the dice"),
        ),
        Option(
            "runs",
            tr("Runs of sand"),
            [(runs, str(runs)) for runs in (1, 2, 3, 4, 6)],
            tr("{time} for a turn").format(time=time),
        ),
        Option(
            "target",
            tr("Target"),
            [(points, str(points)) for points in (30, 50, 100, 150, 200)],
            tr("points to win"),
        ),
    ]


def _progress(state: WordDice) -> str:
    best = max(state.scores[seat] for seat in state.seating.present)
    return tr("{points} of {target} points").format(
        points=max(0, best), target=state.options.target
    )


def _standing(state: WordDice, seat: int) -> Standing:
    turns = state.turns_of(seat)
    score = sum((turn.score for turn in turns), WordScore())
    parts = [(tr("Length"), score.length), (tr("No joker"), score.no_joker)]
    if state.options.language == "pl":
        parts.append((tr("Ogonek"), score.ogonek))
    parts.append((tr("No word"), -score.penalty))
    best = max((turn for turn in turns if turn.word), key=lambda t: t.score.total, default=None)
    return Standing(parts, f"{best.word} +{best.score.total}" if best else "")


def _verdict(state: WordDice) -> str:
    if len(state.seating.players) == 1:
        return tr("Target reached in %n throw(s)", None, len(state.turns))
    best = max(state.turns, key=lambda turn: turn.score.total)
    line = tr("Word of the game: “{word}” for {points}")
    return line.format(word=best.word, points=best.score.total)


KIND: Final = GameKind(
    rules=WORD_DICE,
    ground="felt",
    picture=draw_word_dice,
    title=lambda: tr("Word Dice"),
    blurb=lambda: tr("Throw ten dice and beat the sand. 1–10 players."),
    first_options=_first_options,
    options=_options,
    table=lambda window, match, clock, worker: WordDiceTable(
        window, WordDiceController(window, match, clock, worker)
    ),
    progress=_progress,
    standing=_standing,
    verdict=_verdict,
)

"""The command line's grammar."""

import io
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, Final, NoReturn

from game import __version__
from game.catalogue import GAMES
from game.commands.define import define
from game.commands.output import complain, say
from game.commands.replay import replay
from game.commands.simulate import simulate
from game.commands.words import judge_words, solve
from game.core.errors import BadInput
from game.core.players import LEVELS, MOST_HEAD_START, Level
from game.words.language import LANGUAGES

_DICE_HELP: Final = "ten faces in quotes: A-Z, the jokers * # @, the ogonek ~, the re-roll ?"


class _BadUsage(Exception):
    pass


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # A shortened flag would stop working on the day that another flag shares its start.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise _BadUsage(message)


def run(argv: Sequence[str]) -> int:
    try:
        arguments = _parse(argv)
        command: Callable[[Namespace], int] = arguments.command
        return command(arguments)
    except (BadInput, _BadUsage) as error:
        return complain(error)


def _parse(argv: Sequence[str]) -> Namespace:
    # Left to itself, argparse says nothing when the help or the version can't be written.
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            return _parser().parse_args(argv)
    except SystemExit:
        say(printed.getvalue().removesuffix("\n"))
        raise


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="kitchen-table",
        usage="%(prog)s [[--phones ADDRESS:PORT] FILE.ktgame | --self-test | COMMAND ...]",
        description="Word Dice and Lucky Box. With no arguments it opens the window; "
        "with a record's path it opens that game.",
    )
    parser.add_argument("--version", action="version", version=f"Kitchen Table {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="play one game of each kind through the window"
    )
    parser.add_argument(
        "--phones",
        metavar="ADDRESS:PORT",
        help="open it with phones on, and print the link",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    commands = parser.add_subparsers(metavar="COMMAND", required=True, prog="kitchen-table")

    def add(name: str, command: Callable[[Namespace], int], summary: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON lines")
        sub.set_defaults(command=command)
        return sub

    judging = add("judge", judge_words, "judge and score words against a throw")
    solving = add("solve", solve, "list the best words for a throw")
    for sub in (judging, solving):
        sub.add_argument("dice", metavar="DICE", help=_DICE_HELP)
    judging.add_argument("words", metavar="WORD", nargs="+")
    solving.add_argument("--top", type=_count, default=10, metavar="N", help="default: 10")
    defining = add("define", define, "say what words mean")
    defining.add_argument("words", metavar="WORD", nargs="+")
    replaying = add("replay", replay, "check game records and print their results")
    replaying.add_argument("files", metavar="FILE", nargs="+", type=Path)
    simulating = add("simulate", simulate, "have computer players play, and print how they did")
    simulating.add_argument(
        "game", metavar="GAME", type=_keyword, choices=GAMES, help=" or ".join(GAMES)
    )
    simulating.add_argument(
        "--bots",
        type=_levels,
        default="expert",
        metavar="LEVEL[,LEVEL...]",
        help=f"a seat each, from {', '.join(LEVELS)}; default: one expert",
    )
    simulating.add_argument(
        "--head-starts",
        type=_head_starts,
        metavar="N[,N...]",
        help="the points that each seat of --bots begins with",
    )
    simulating.add_argument("--games", type=_count, default=100, metavar="N", help="default: 100")
    simulating.add_argument("--seed", default="1", metavar="S", help="any text; default: 1")
    for sub in (judging, solving, defining, simulating):
        sub.add_argument(
            "--language", type=_keyword, choices=LANGUAGES, default="pl", help="default: pl"
        )
    return parser


def _keyword(text: str) -> str:
    return text.strip().lower()


def _levels(text: str) -> list[Level]:
    known: dict[str, Level] = {level: level for level in LEVELS}
    try:
        return [known[_keyword(name)] for name in text.split(",")]
    except KeyError as name:
        raise ArgumentTypeError(f"{name} is no level; use {', '.join(LEVELS)}") from None


def _head_starts(text: str) -> list[int]:
    numbers = [number.strip() for number in text.split(",")]
    for number in numbers:
        if not number.isdecimal() or int(number) > MOST_HEAD_START:
            raise ArgumentTypeError(f"expected 0 to {MOST_HEAD_START}, not {number[:40]!r}")
    return [*map(int, numbers)]


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return min(int(text), sys.maxsize)

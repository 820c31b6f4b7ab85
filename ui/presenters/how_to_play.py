"""The one short page of rules that a phone shows."""

from typing import NamedTuple

from game.core.players import Player
from game.lucky_box.cards import Bonus
from game.word_dice.dice import ANY_JOKER, OGONEK, REROLL
from game.word_dice.events import Options, words_of
from game.words.language import WORD_LANGUAGES
from game.words.other import OTHER
from ui.i18n import tr
from ui.wording.dice import face_meaning
from ui.wording.lucky_box import lightning_meaning, moons_meaning, stars_meaning
from ui.wording.rich import Rich, rich


class HowToPlay(NamedTuple):
    title: str
    lines: tuple[Rich, ...]
    # Bonuses or faces of dice, and what they mean.
    pieces: tuple[tuple[tuple[str, ...], str], ...]


def lucky_box(players: int) -> HowToPlay:
    marking = tr(
        "For each number, tap *one square* that shows it. A full card scores *15* in round 1, "
        "then 12, 10 and 8."
    )
    meanings = {
        Bonus.FOUR: tr("Mark that number too"),
        Bonus.ANY: tr("Mark any square"),
        Bonus.BOLT: lightning_meaning(),
        Bonus.STAR: stars_meaning(),
        Bonus.MOON: moons_meaning(players, penalty=players > 2),
    }
    return HowToPlay(
        tr("Fill cards, early"),
        (rich(marking), rich(tr("A full row or column earns its bonus:"))),
        tuple(((bonus,), meaning) for bonus, meaning in meanings.items()),
    )


def word_dice(options: Options, player: Player) -> HowToPlay:
    words = words_of(options, player)
    making = tr("Tap the dice to lay a *noun* of 3 letters or more, and check it.")
    if words == OTHER:
        making = tr("Write a *noun* of 3 letters or more from the dice. The table votes on it.")
    if player.helps.any_word:
        making = tr("Make *any word* of 3 letters or more from the dice, and check it.")
    lines = [rich(making), rich(tr("The first to *{target}* wins."), target=options.target)]
    if options.penalty and not player.helps.no_penalty:
        cost = tr("Having no word costs %n point(s).", None, options.penalty)
        lines[-1] = Rich((*lines[-1].pieces, (f" {cost}", "")))
    pieces = [
        ((ANY_JOKER,), tr("A joker stands for a letter. A word with none earns 4 more")),
        (("W", "Z"), tr("W is also M, and Z is also N. Tap it in your word")),
        ((REROLL,), reroll_meaning(all_play=options.all_play)),
    ]
    if words != OTHER and WORD_LANGUAGES[words].has_ogonek:
        pieces.insert(1, ((OGONEK,), face_meaning(OGONEK)))
    return HowToPlay(tr("Longer words score more"), tuple(lines), tuple(pieces))


def reroll_meaning(*, all_play: bool) -> str:
    if all_play:
        return tr("Re-roll: the thrower may throw one die again, before the sand runs")
    return face_meaning(REROLL)

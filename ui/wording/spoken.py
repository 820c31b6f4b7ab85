"""What a screen reader is told of things that others take in at a glance."""

from collections.abc import Iterable

from game.host.views import TableView
from game.lucky_box.cards import Card
from game.lucky_box.chain import Link
from game.lucky_box.host.views import View
from game.word_dice.host.views import DiceView
from ui.i18n import listed, points_in_words, tr
from ui.wording.cards import bonus_name, numbers_so_far, on_offer
from ui.wording.dice import face_name
from ui.wording.sentences import sentences


def scores(view: TableView, points: Iterable[int]) -> str:
    seats = enumerate(zip(view.seating.players, points, strict=True))
    return sentences(
        *(
            f"{player.name}: {points_in_words(total)}"
            for seat, (player, total) in seats
            if seat in view.seating.present
        )
    )


def dice(view: DiceView) -> str:
    faces = ", ".join(map(face_name, view.throw.faces))
    return tr("The dice show: {faces}").format(faces=faces) if faces else ""


def rack(view: DiceView) -> str:
    """Spelt out, as half a word can't be pronounced."""
    letters = ", ".join("".join(view.attempt.rack.text.upper().split()))
    return tr("Your word: {letters}").format(letters=letters) if letters else tr("No letters yet")


def time_left(view: DiceView) -> str:
    return tr("%n second(s) left", None, round(view.sand.left)) if view.timed else ""


def pick(card: Card, at: int, *, picked: bool) -> str:
    return sentences(tr("Picked") if picked else tr("Put back"), on_offer(card, at))


def earned(name: str, link: Link) -> str:
    """Tokens only. A bonus that marks a square is asked for next."""
    won = [each for each in link.earned if not each.marks_a_square and each not in link.lost]
    if not won:
        return ""
    line = tr("{name} earns: {bonuses}")
    return line.format(name=name, bonuses=listed([bonus_name(each) for each in won]))


def holdings(view: View, seat: int) -> str:
    sheet = view.hands[seat].sheet
    line = tr("{name} has lightning: {lightning}, moons: {moons}, stars this round: {stars}")
    name = view.seating.players[seat].name
    return line.format(name=name, lightning=sheet.lightning, moons=sheet.moons, stars=sheet.stars)


def numbers_and_scores(view: View) -> str:
    numbers = numbers_so_far(view.revealed) if view.revealed else ""
    return sentences(numbers, scores(view, (hand.score.total for hand in view.hands)))

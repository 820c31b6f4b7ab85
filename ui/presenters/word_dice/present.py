"""A view of Word Dice as a page."""

from collections.abc import Callable
from dataclasses import replace

from game.core.players import OwnWords
from game.host.views import EarlyEnd
from game.word_dice.events import words_of
from game.word_dice.hindsight import Hindsight
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.views import DiceView, WordDiceView
from game.word_dice.rules import Turn
from game.word_dice.solver import Find
from game.words.language import WORD_LANGUAGES
from ui.i18n import current_language, points_in_words, signed, speaking, tr
from ui.presenters.hints import Hint
from ui.presenters.page import Surface
from ui.presenters.word_dice import all_play, phone, turns, votes
from ui.presenters.word_dice.page import DicePage, Mode, Reader
from ui.wording import spoken
from ui.wording.glossary import shown_word
from ui.wording.head_starts import head_start_note
from ui.wording.players import level_name
from ui.wording.seats import SeatFacts, absence, badge_at_the_table, phone_away, waiting_seats
from ui.wording.sentences import sentences
from ui.wording.word_dice import seat_words, unusual_helps
from ui.wording.word_languages import own_words_name, wording_of


def present(
    view: DiceView,
    language: str | None,
    surface: Surface,
    hint: Hint[Find | None] | None = None,
    opened: str = "",
    hindsights: tuple[Hindsight, ...] = (),
    keeps: Callable[[Turn], bool] = lambda turn: False,
) -> DicePage:
    reader = Reader(surface, hint, opened, hindsights, keeps)
    with speaking(language):
        languages = {words_of(view.options, view.seating.players[s]) for s in view.seating.present}
        page = DicePage(
            language=current_language(),
            subtitle=_subtitle(view, languages),
            headline="",
            seats=_seats(view),
            spoken="",
            state="",
            step=None,
            mode=Mode.PLAY,
            throw=view.throw,
            seat=view.active,
            ogonek=any(
                each.has_ogonek for code, each in WORD_LANGUAGES.items() if code in languages
            ),
            penalty=view.penalty,
            target=view.options.target,
        )
        if isinstance(view, AllPlayView):
            page = all_play.fill(page, view, reader)
        elif isinstance(view, WordDiceView):
            page = turns.fill(page, view, reader)
        if view.claim:
            page = votes.fill(page, view, view.claim, surface)
        # A phone has no subtitle to say so.
        last = surface is Surface.PHONE and view.early_end is EarlyEnd.ASKED
        page = replace(page, news=votes.news(view, surface) or (tr("Last round") if last else ""))
        if surface is Surface.PHONE:
            page = phone.reworded(page, view)
        return replace(page, spoken=_spoken(page, view), state=_state(page, view))


def laptop_language(view: DiceView) -> str | None:
    """That of whoever plays on it. A vote asks the room, and not the player whose word it is."""
    return None if view.claim or view.active is None else view.language_of([view.active])


def _spoken(page: DicePage, view: DiceView) -> str:
    if page.mode is Mode.VOTE:
        words = [shown_word(each.turn) or "" for each in view.claims if not each.strike]
        return sentences(page.headline, *words, page.question, page.news)
    asked = page.attempt and page.attempt.in_question
    meaning = page.shown and (page.shown.definition or shown_word(page.shown.turn))
    return sentences(page.headline, page.advice, page.remark if asked else meaning or "", page.news)


def _state(page: DicePage, view: DiceView) -> str:
    return sentences(
        spoken.dice(view),
        *((spoken.rack(view), page.best) if page.writes else ()),
        spoken.time_left(view) if page.time and page.mode is Mode.PLAY else "",
        spoken.scores(view, view.scores),
    )


def _subtitle(view: DiceView, languages: set[OwnWords]) -> str:
    first, *others = languages
    words = tr("each in their own language") if others else wording_of(first).nouns
    if view.turns_left is not None:
        to_go = tr("%n throw(s) to go", None, view.turns_left)
        goal = tr("Find the best word") if view.turns_left == 1 else to_go
    elif (view.target_reached and not view.finished) or view.early_end is EarlyEnd.ASKED:
        goal = tr("Last round")
    elif len(view.seating.players) == 1:
        goal = tr("Reach {target} in few throws")
    else:
        goal = tr("First to {target}")
    return f"{goal.format(target=view.options.target)} · {words}"


def _seats(view: DiceView) -> tuple[SeatFacts, ...]:
    facts = []
    last_turns = {turn.seat: turn for turn in view.turns}
    for seat, player in enumerate(view.seating.players):
        score, note = view.scores[seat], absence(view.seating, seat) or phone_away(view, seat)
        if not note and (turn := last_turns.get(seat)):
            word = shown_word(turn) or tr("no word")
            note = f"{word} {signed(turn.score.total, plus=True)}"
        note = note or head_start_note(score)
        if player.bot:
            note = note or level_name(player.bot)
        own = words_of(view.options, player)
        words = own_words_name(own) if own != view.options.language else ""
        helps = ", ".join(filter(None, [words, unusual_helps(player)]))
        facts.append(
            SeatFacts(
                view.tokens[seat],
                player.name,
                score,
                note,
                seat == view.active,
                seat not in view.seating.playing,
                " · ".join(filter(None, [player.name, points_in_words(score), note, helps])),
                score / view.options.target,
                helps,
                badge=badge_at_the_table(view, seat),
            )
        )
    return (*facts, *waiting_seats(view, seat_words()))

"""Lucky Box, as the shared parts of the model see it. The coach loads NumPy, so it comes late."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from game.box import MOST_PUZZLES, Box, Lesson, Showing
from game.core.feats import Feat
from game.core.match import Match
from game.core.players import Level, Player
from game.lucky_box.arrival import has_all_rounds, rounds_missed
from game.lucky_box.coach.expert import SOLO_SCORE, TABLE_SCORE
from game.lucky_box.dealer import deal
from game.lucky_box.deck import deck_of, standard_deck
from game.lucky_box.events import Event, Options
from game.lucky_box.feats import feats
from game.lucky_box.rules import LUCKY_BOX, NUMBERS_A_ROUND, LuckyBox
from game.words.language import Language

# At a table of three, by docs/developing/lucky-box-coach.md.
_MEAN_SCORES: Final[dict[Level, int]] = {"easy": 34, "medium": 52, "expert": TABLE_SCORE}


class LuckyBoxBox(Box[LuckyBox, Event]):
    rules = LUCKY_BOX

    def as_bought(self, options: Options, language: Language | None) -> Options:
        return replace(options, deck=None)

    def has_bought_pieces(self, options: Options) -> bool:
        return deck_of(options) == standard_deck()

    def usual_options(self, language: Language | None) -> Options:
        return Options()

    def is_usual(self, options: Options, player: Player) -> bool:
        return options.deck is None

    def solo_terms(self, options: Options, player: Player) -> object:
        return options.deck

    def solo_measure(self, state: LuckyBox) -> int:
        return state.scores[0]

    def next_event(self, match: Match[LuckyBox, Event], levels: Sequence[Level]) -> Event:
        from game.lucky_box.coach.bots import choose
        from game.lucky_box.coach.sight import sight_of

        state = match.state
        if dealt := deal(state, deck_of(state.options), match.seed):
            return dealt
        # As at a table, everybody is done with one number before the next is turned up.
        _, seat = min(
            (sheet.played - bool(sheet.waiting), seat)
            for seat, sheet in enumerate(state.sheets)
            if sheet.offer or sheet.waiting or (state.numbers and sheet.played < NUMBERS_A_ROUND)
        )
        return choose(sight_of(match, seat), levels[seat])

    def played_it_all(self, match: Match[LuckyBox, Event], seat: int) -> bool:
        return super().played_it_all(match, seat) and has_all_rounds(match, seat)

    def came_late(self, match: Match[LuckyBox, Event], seat: int) -> bool:
        return rounds_missed(match, seat) > 0

    def computers_points(self, level: Level, options: Options, player: Player) -> float:
        return _MEAN_SCORES[level]

    def feats(self, match: Match[LuckyBox, Event]) -> Iterable[Feat]:
        return feats(match)

    def lesson(self, match: Match[LuckyBox, Event], seat: int) -> Lesson:
        from game.lucky_box.coach.again import solo_position
        from game.lucky_box.coach.review import review

        reviewed = review(match, seat)
        mistakes = reviewed.mistakes[:MOST_PUZZLES]
        puzzles = [solo_position(match, seat, mistake.index) for mistake in mistakes]
        return Lesson(reviewed.best_share, puzzles, dict(reviewed.habits))

    def expert_score(self, *, alone: bool) -> float:
        return SOLO_SCORE if alone else TABLE_SCORE

    def showing(self, state: LuckyBox, seat: int) -> Showing:
        score = state.score(seat)
        return Showing(float(score.made), dict(score.parts))

"""What a phone says otherwise than the laptop: it has one reader, who taps, and little room."""

from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec import structs

from game.lucky_box.events import Skip
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, View
from game.lucky_box.scoring import CARD_POINTS
from ui.i18n import tr
from ui.presenters.hints import Hint
from ui.presenters.lucky_box import prompts
from ui.presenters.lucky_box.page import LuckyPage
from ui.wording.lucky_box_coach import why_in_words

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


def reworded(page: LuckyPage, view: View, hint: "Hint[Advice] | None") -> LuckyPage:
    page = replace(page, progress=prompts.subtitle(view, short=True))
    if not page.hand or not page.hand.playable:
        return page
    hand, headline, remark = view.hand, page.headline, page.remark
    if hint:
        headline, why = _for_a_hint(hint, headline)
        remark = why if remark else ""
    elif hand.doing is Doing.PICKING:
        remark = tr("Tap a card to pick it")
    elif view.phase is Phase.TURN and hand.doing.undecided:
        task = prompts.in_short(view)
        headline = task[:1].upper() + task[1:]
        remark = prompts.lost_bonuses(hand) or remark or tr("Tap a gold square")
    elif hand.chain and hand.sheet.held(hand.chain[-1].spot.card).complete:
        headline = tr("A full card! +{points}").format(points=CARD_POINTS[view.round])
    return replace(page, headline=headline, remark=remark)


def _for_a_hint(hint: "Hint[Advice]", headline: str) -> prompts.Prompt:
    why = why_in_words(structs.replace(hint.answer.why, both_fill=False))
    if hint.step == 1 or isinstance(hint.answer.move, Skip):
        return headline, why
    return tr("Hint: tap what has a ring"), why

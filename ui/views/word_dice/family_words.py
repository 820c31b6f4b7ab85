"""The words that the family has agreed to count."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.errors import BadInput
from game.core.progress import Progress
from game.files.reading import Reading
from game.files.word_lists import preview_words, save_words
from game.words.language import Language
from ui.controllers.background_job import BackgroundJob
from ui.controllers.services import Services
from ui.controllers.word_dice.editors import FamilyWordsController
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.views.more.editor import Editor
from ui.views.more.import_preview import Contents
from ui.widgets.controls.action import Action
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.button import Button, Choice, Kind
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.controls.plain_keys import take_plain_keys
from ui.widgets.controls.text_field import TextField
from ui.widgets.controls.tile_list import Tiles
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import dice_picture
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.wording.refusals import refusal
from ui.wording.word_dice import languages


class FamilyWordsScreen(Editor[list[str]]):
    suffix = ".txt"

    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window, "felt")
        self._words = FamilyWordsController(services)
        self.languages = Choice(self)
        self.field = TextField(self)
        take_plain_keys(self.field)
        self.add = Button(self, self._add, Kind.GOLD, "plus", label=lambda: tr("Add"), key="Enter")
        self.list = EntryList(self, columns=4, when_empty=dice_picture("MAMA"))
        self.languages.chosen.connect(self._choose)
        # None until it has been fetched. A list at the size limit takes seconds to sort.
        self._listed: list[str] | None = None
        # As of the latest import, which its preview compares with.
        self._known = frozenset[str]()
        self._listing = BackgroundJob[list[str]](self, services.worker)
        self._listing.changed.connect(self._show_listed)
        self._list_again()

    @property
    def file_name(self) -> str:
        return f"family-words-{self._words.language}"

    def read(self, path: Path, progress: Progress) -> Reading[list[str]]:
        self._known = frozenset(self._words.all())
        return preview_words(path, self._words.language, progress)

    def describe(self, taken: list[str]) -> Contents:
        known = self._known.intersection(taken)
        new = len(taken) - len(known)

        def draw(painter: QPainter, area: Area, place: int) -> None:
            _draw_word(painter, area, taken[place], known=taken[place] in known)

        def name(place: int) -> str:
            word = taken[place]
            return tr("{word}, on the list already").format(word=word) if word in known else word

        effect = tr("Nothing is added until you say so.")
        if known:
            effect = tr("On the list already: {count}.").format(count=len(known))
        tiles = Tiles(
            len(taken),
            name,
            draw,
            width_of("m" * 8, 20) + px(24),
            line_height(20) + px(26),
        )
        return Contents(tr("%n new word(s)", None, new), effect, tiles, tr("Add"), new > 0)

    def keep(self, taken: list[str], progress: Progress) -> list[str]:
        new = [word for word in taken if word not in self._known]
        self._words.add(new, progress)
        self._known = self._known.union(new)
        return new

    def take(self, taken: list[str]) -> None:
        self._list_again()
        if self.isVisible():
            remark(self.load, tr("%n new word(s)", None, len(taken)))

    def write(self, path: Path) -> None:
        save_words(path, self._words.all())

    def fill(self) -> None:
        self.name(tr("Family words"), tr("They count in every game of Word Dice."))
        self.languages.offer(tr("Words"), languages(), self._words.language)
        self.field.setAccessibleName(tr("A new word"))
        self.field.setPlaceholderText(tr("A new word"))
        words = self._listed or []
        none = tr("No words yet. Add one above, or keep one that the table has voted in.")
        self.save.setEnabled(bool(words))
        self.list.show_some(
            tr("Family words"),
            len(words),
            lambda start, count: [self._entry(word) for word in words[start : start + count]],
            tr("Opening…") if self._listed is None else none,
        )

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(1180), 988))
        bar = area.top(target(50), px(10))
        bar.left(px(320), px(30)).put(self.languages)
        bar.right(self.add.wanted_width, px(8)).put(self.add)
        bar.right(min(bar.w, px(320))).put(self.field)
        area.put(self.list)

    def _list_again(self) -> None:
        words = self._words
        self._listing.start(lambda _: words.all())

    def _show_listed(self) -> None:
        self._listed = self._listing.result
        self.refresh()

    def _entry(self, word: str) -> ListEntry:
        return ListEntry(word, actions=[Action(tr("Delete"), partial(self._remove, word), "cross")])

    def _choose(self, language: Language) -> None:
        self._words.language, self._listed = language, None
        self._list_again()
        self.list.view.scrollToTop()
        self.refresh()

    def _add(self) -> None:
        try:
            if not self._words.add([self.field.text()]):
                remark(self.field, tr("That word is on the list already."))
        except BadInput as error:
            remark(self.field, refusal(error))
        else:
            self.field.clear()
            self._list_again()
        self.field.setFocus()

    def _remove(self, word: str) -> None:
        self._words.remove(word)
        # One press of Add brings it back.
        self.field.setText(word)
        self._list_again()


def _draw_word(painter: QPainter, area: Area, word: str, *, known: bool) -> None:
    if known:
        outline(painter, area, px(14), colour.paper_edge, max(1, px(1)))
    else:
        fill(painter, area, px(14), colour.pale_gold)
    weight, tone = (Weight.PLAIN, "soft_ink") if known else (Weight.BOLD, "ink")
    draw_text(painter, area.inset(px(4), 0), word, Style(20, weight, tone, "centre"))

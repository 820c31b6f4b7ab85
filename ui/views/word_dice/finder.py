"""The word finder, for people who play with the real box."""

from functools import partial
from typing import Final

from PySide6.QtWidgets import QWidget

from game.word_dice.dice import SPECIALS
from game.word_dice.judging import Judgement
from game.word_dice.laying import Throw
from game.word_dice.scoring import WordScore
from game.word_dice.solver import Find
from game.words.language import ALPHABET
from game.words.referee import Verdict
from ui.controllers.services import Services
from ui.controllers.word_dice.editors import last_language
from ui.controllers.word_dice.finder import FinderController
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Label, show_if
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.button import Button, Choice, Kind
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.controls.keypad import Key, Keypad
from ui.widgets.controls.picture import Picture
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.art import dice_picture, draw_full_cup
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.word_dice.dice_field import DiceField
from ui.widgets.word_dice.dice_row import print_of
from ui.widgets.word_dice.faces import Print
from ui.widgets.word_dice.furniture import draw_rack, draw_tray
from ui.wording import judging
from ui.wording import word_dice as wording
from ui.wording.dice import face_name
from ui.wording.glossary import headword, meanings_label
from ui.wording.meanings import definition_on
from ui.wording.refusals import refusal
from ui.wording.rich import Rich, rich

# How many of the best words.
_LISTED: Final = 30
_SPOKEN: Final = 6


class Finder(TitledScreen):
    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window, "felt")
        self.finder = finder = FinderController(self, services, last_language(services))
        self.headline = Label(self, Style(28, Weight.BLACK, align="centre"))
        self.faces = DiceField(self, draw_tray)
        self.word = DiceField(self, draw_rack)
        self._writing = self.faces
        self.verdict = Label(self)
        self.keypad = Keypad(self, rows=3)
        self._cup = Picture(self, draw_full_cup)
        self.find_best = Button(self, lambda: finder.find(_LISTED), Kind.GOLD)
        self.list = EntryList(self)
        self.rarer = Button(self, lambda: finder.find(_LISTED), label=lambda: tr("Rarer words too"))
        self.languages = Choice(self)
        self.corner = [Button(self, self._throw_again, label=lambda: tr("New throw"))]

        self.languages.chosen.connect(finder.choose)
        self.faces.textEdited.connect(finder.set_faces)
        self.word.textEdited.connect(finder.set_word)
        self.faces.focused.connect(lambda: self._write_on(self.faces))
        self.word.focused.connect(lambda: self._write_on(self.word))
        finder.changed.connect(self.refresh)
        finder.refused.connect(lambda error: remark(self.faces, refusal(error)))
        finder.overfilled.connect(
            lambda: remark(self.word, tr("Ten dice make ten letters at most"))
        )
        finder.thrown.connect(self.word.setFocus)
        finder.finds.changed.connect(self._say_best)
        self.word.textEdited.connect(lambda: announce(self, self.verdict.text()))
        self.word.backed_out.connect(self._take_last_face_back)

    def first_focus(self) -> QWidget | None:
        return self._writing

    def step(self) -> object:
        return self.finder.faces, self.finder.word

    def entered(self) -> None:
        super().entered()
        self._writing.setFocus()

    def fill(self) -> None:
        finder, throw = self.finder, self.finder.throw
        self.name(tr("Word finder"))
        self.languages.offer(tr("Words"), wording.languages(), finder.language)
        self.headline.say(
            tr("Try a word, or ask for the best") if throw else tr("Which ten faces did you throw?")
        )
        self._fill_fields()
        # Typing goes on after a click on anything else.
        self.setFocusProxy(self._writing)
        self.keypad.offer(self._keys(), self._writing)
        finds = finder.finds.result
        self.find_best.say(tr("Show the best words"), "Enter")
        show_if(finds is None, self._cup, self.find_best)
        self.list.setVisible(finds is not None)
        self.rarer.setVisible(bool(finds) and not finder.with_rarer)
        if throw and finds is not None:
            entries = [self._entry(throw, find) for find in finds]
            self.list.show_all(tr("Best words"), entries, tr("This throw held no noun"))
        else:
            self.list.view.scrollToTop()

    def arrange(self) -> None:
        area = self.body()
        side = area.right(area.w * 0.36, px(18))
        self.well_area = side if self.list.isHidden() else None
        listed = side.inset(0)
        if not self.rarer.isHidden():
            listed.bottom(target(48), px(8)).put(self.rarer)
        listed.put(self.list)
        side = side.inset(px(24)).centred(h=px(360))
        side.bottom(target(56), px(24)).centred(w=px(380)).put(self.find_best)
        side.put(self._cup)
        area.top(line_height(28), px(4)).put(self.headline)
        area.bottom(3 * (target(56) + px(6)), px(4)).put(self.keypad)
        area.bottom(line_height(21, 2), px(2)).put(self.verdict)
        put_each((self.faces, self.word), area.rows(2))

    def arrange_header(self, rest: Area) -> None:
        rest.right(max(px(260), 240), px(10)).put(self.languages)
        super().arrange_header(rest)

    def _entry(self, throw: Throw, find: Find) -> ListEntry:
        words = [headword(throw, find.word, f"+{find.points}")]
        explain = Action(meanings_label(), partial(self.meanings_wanted.emit, words), "book")
        parts = _parts(throw.lay(find.word).score)
        return ListEntry(find.word, parts, actions=[explain], figure=str(find.points))

    def _fill_fields(self) -> None:
        finder, throw, judged = self.finder, self.finder.throw, self.finder.judged
        for field, text in ((self.faces, "".join(finder.faces)), (self.word, finder.word)):
            if field.text() != text:
                from_end = len(field.text()) - field.cursorPosition()
                field.setText(text)
                field.setCursorPosition(max(0, len(text) - from_end))
        self.faces.setAccessibleName(tr("The ten faces"))
        self.faces.show_dice([Print(face) for face in finder.faces])
        self.word.setAccessibleName(tr("A word to judge"))
        self.word.setPlaceholderText(tr("A word to judge"))
        self.word.setEnabled(throw is not None)
        places = judged.laying.places if judged else ()
        self.word.show_dice([print_of(throw, place) or place.letter for place in places if throw])
        if throw:
            self.verdict.text_style = Style(21, align="centre")
            self.verdict.say(_verdict(throw, judged, finder.spelling) if judged else "")
        else:
            self.verdict.text_style = Style(16, tone="soft_paper", align="centre")
            self.verdict.say("   ".join(f"{face}\xa0{face_name(face)}" for face in SPECIALS))

    def _keys(self) -> list[Key]:
        if self._writing is self.word:
            return [Key(letter) for letter in ALPHABET[self.finder.language]]
        specials = [Key(face, dice_picture(face), face_name(face)) for face in SPECIALS]
        return [*map(Key, ALPHABET["en"]), *specials]

    def _write_on(self, field: DiceField) -> None:
        if field is not self._writing:
            self._writing = field
            self.refresh()

    def _take_last_face_back(self) -> None:
        self.faces.setFocus()
        self.finder.set_faces("".join(self.finder.faces[:-1]))

    def _say_best(self) -> None:
        best = [f"{find.word} {find.points}" for find in self.finder.finds.result or ()]
        announce(self, ", ".join(best[:_SPOKEN]) or tr("This throw held no noun"))

    def _throw_again(self) -> None:
        self.faces.setFocus()
        self.finder.clear()


def _parts(score: WordScore) -> str:
    return wording.sum_in_words(score) if score.total != score.length else ""


def _verdict(throw: Throw, judged: Judgement, spelling: Judgement | None) -> Rich:
    if spelling:
        return judging.spelling_offer(spelling)
    if judged.verdict is not Verdict.OK:
        return judging.refusal(judged)
    parts = _parts(judged.laying.score)
    line = tr("*{word}*: {parts} = ^{points}^") if parts else "*{word}*: ^{points}^"
    gist = definition_on(throw, judged.word).gist
    line += "\n{gist}" if gist else ""
    return rich(line, word=judged.word, parts=parts, points=judged.points, gist=gist)

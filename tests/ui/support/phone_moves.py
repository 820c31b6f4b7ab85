"""The monkey's phones. They join, tap anything, lock, reload and lose their storage."""

from collections import Counter
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.ui.support.handsets import Handset, switch_on, until
from tests.ui.support.seat_moves import NAMES
from ui.i18n import WINDOW_LANGUAGES

MOST = 3
TEXTS = [*NAMES, "", "\u3164", "Ola\u200b", "Player 1", "x" * 40, "bánh mì", "kot"]


class PhoneMoves:
    def __init__(self, family, chance):
        self.family, self.chance = family, chance
        # By the first word of the key, or what else was done.
        self.made = Counter()
        self._handsets = []

    @property
    def _phones(self):
        return self.family.app.phones.phones

    @property
    def seated(self):
        return bool(self._phones.on and self._seats_on_phones())

    def make_some(self):
        if not self._phones.on:
            switch_on(self.family)
        if len(self._handsets) < MOST:
            self._handsets.append(self._scan())
        at = self.chance.randrange(len(self._handsets))
        mishap = self.chance.choice([None] * 12 + ["lock", "reload", "forget"])
        if mishap:
            self.made[mishap] += 1
            self._handsets[at].hang_up()
        if mishap == "lock":
            return
        phone = self._handsets[at] = self._reach(self._handsets[at], mishap)
        for _ in range(self.chance.randint(1, 6)):
            keys = phone.taps()
            moves = [key for key in keys if not key.startswith(("language", "open", "withdraw"))]
            if keys:
                key = self.chance.choice(self.chance.choice([moves or keys] * 3 + [keys]))
                phone.tap(key, self.chance.choice(TEXTS))
                self.made[key.split()[0]] += 1
            self.family.wait(self.chance.choice([0, 0.5]))
            self._answer()

    def give_every_seat_back(self):
        for seat in self._seats_on_phones():
            self._phones.seats.take_back(seat)
        self.family.settle()

    def put_away(self):
        for phone in self._handsets:
            phone.hang_up()

    def _seats_on_phones(self):
        seats = self._phones.seats
        return [seat for seat in seats.activity.people if seats.token_at(seat)]

    def _scan(self, token=""):
        language = self.chance.choice(list(WINDOW_LANGUAGES))
        return Handset(self._phones.link, language, token).connect()

    def _reach(self, phone, mishap):
        """The laptop may have been restarted, or have made a new code."""
        self._phones.end_an_old_evening()
        if not mishap and self._phones.link == f"http://{phone.host}/#{phone.secret}":
            with suppress(ConnectionClosed):
                return phone.page and phone
        phone.hang_up()
        return self._scan("" if mishap == "forget" else phone.token)

    def _answer(self):
        if self._phones.seats.requests and self.chance.random() < 0.7:
            strip = until(lambda: self.family.window.strip)
            self.family.wait()
            if strip.isVisible():
                answers = [each for each in strip.buttons if each.isVisible()]
                self.family.click(self.chance.choice([answers[0], *answers]))
                self.made["answer"] += 1

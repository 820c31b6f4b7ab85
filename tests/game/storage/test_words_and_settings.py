import pytest

from game.core.errors import BadInput
from game.word_dice.events import Options
from game.words.referee import Referee, Verdict


def test_a_family_word_counts_from_the_moment_that_it_is_kept(store):
    words = store.family_words("pl")
    referee = Referee("pl", words)
    assert referee.judge("bziuk") is Verdict.UNKNOWN
    assert (words.add(" BZIUK "), words.add("bziuk")) == (True, False)
    assert referee.judge("Bziuk") is Verdict.OK
    assert Referee("en", store.family_words("en")).judge("bziuk") is Verdict.UNKNOWN
    words.remove("BZIUK")
    assert referee.judge("bziuk") is Verdict.UNKNOWN


def test_words_are_added_all_or_none_and_listed_as_in_a_dictionary(store, launch):
    words = store.family_words("pl")
    assert words.add_all(["zuzu", "ćmok", "dudu", "ZUZU"]) == 3
    with pytest.raises(BadInput, match="'k0t'"):
        words.add_all(["mniam", "k0t"])
    assert launch().family_words("pl").all() == ["ćmok", "dudu", "zuzu"]


def test_settings_come_back_with_their_types(store, launch):
    for key, value in {"options": Options(target=50), "size": (8, 6), "place": b"\xff"}.items():
        store.settings.set(key, value)
    settings = launch().settings
    assert settings.get("options", Options()) == Options(target=50)
    assert settings.get("size", None, tuple[int, int]) == (8, 6)
    assert settings.get("place", b"") == b"\xff"


def test_a_missing_or_unfit_setting_gives_the_default(store):
    store.settings.set("options", {"target": -1})
    store.settings.set("volume", "loud")
    assert store.settings.get("options", Options()) == Options()
    assert (store.settings.get("volume", 5), store.settings.get("unset", 6)) == (5, 6)

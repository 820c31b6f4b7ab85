import json
from pathlib import Path

import pytest

from game.words.language import ALPHABET, LANGUAGES
from game.words.nouns import noun_list
from resources import resource

CASES_FILE = Path(__file__).parents[2] / "cases" / "words.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text(encoding="utf-8").splitlines()]


def refused(language, words):
    return [word for word in words.split() if word not in noun_list(language)]


def accepted(language, words):
    return [word for word in words.split() if word in noun_list(language)]


def listed(language, name):
    return resource("words", language, f"{name}.txt").read_text(encoding="utf-8").split()


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['language']}-{case['word']}")
def test_the_list_agrees_with_the_known_cases(case):
    assert (case["word"] in noun_list(case["language"])) == case["counts"]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        pytest.param("pl", "kos wojna bąk wrzątek murarz żółw", id="the printed examples"),
        pytest.param("pl", "kotek słoneczko babunia wnusia psiaki", id="diminutives"),
        pytest.param("pl", "lekarka posłanka blogerka ministra gościni", id="feminine forms"),
        pytest.param("pl", "chłopaki bliźniaki profesory", id="depreciative plurals"),
        pytest.param("pl", "radny chorzy krewna złoty narzeczona", id="adjectival nouns"),
        pytest.param("pl", "ręce uszy dzieci księża imieniny", id="odd Polish plurals"),
        pytest.param("pl", "bieganie mycie spotkania szkolenia", id="Polish gerunds"),
        pytest.param("pl", "wifi mem lajk dron hejter selfie", id="new Polish words"),
        pytest.param("en", "colour color theatre theater tyre pyjamas pajamas", id="spellings"),
        pytest.param("en", "mice oxen knives cacti criteria firemen", id="odd English plurals"),
        pytest.param("en", "knitting baking swimming feelings", id="English gerunds"),
        pytest.param("en", "apps smartphone podcasts emoji hoodie", id="new English words"),
        pytest.param("en", "cafe fiancee", id="accents that the dice lack"),
    ],
)
def test_grandmas_perfectly_good_word_counts(language, words):
    assert refused(language, words) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        pytest.param("pl", "kotem psami książce dzieciom", id="other cases"),
        pytest.param("pl", "niemycie niejadanie", id="negated gerunds"),
        pytest.param("pl", "kto coś nikt się", id="pronouns"),
        pytest.param("pl", "poznań zakopane europa katarzyna", id="Polish names"),
        pytest.param("pl", "the book watch", id="English at a Polish table"),
        pytest.param("en", "sheeps mans foots womans furnitures", id="nonsense plurals"),
        pytest.param("en", "was his the during always amazing went", id="other classes"),
        pytest.param("en", "paris monday america", id="English names"),
    ],
)
def test_a_hopeful_try_does_not_count(language, words):
    assert accepted(language, words) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("pl", "kurwa kurwy chuje dupa suki murzyn murzyni cwel ciota pedał jebanie debile"),
        ("en", "shit fucker cunts nigger faggots bitches wanker retard spic whores rapist"),
    ],
)
def test_a_rude_noun_counts_but_is_never_volunteered(language, words):
    nouns = noun_list(language)
    for word in words.split():
        assert word in nouns
        assert nouns.is_blocked(word)
        assert not nouns.is_everyday(word)
        assert word not in nouns.offered


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("pl", "odporność mózgownica duplikat sekstet burak słoik cyganeria"),
        ("en", "assassin peacock cocktail grape therapist sawhorse shiitake sextet arsenal"),
    ],
)
def test_a_harmless_word_is_not_blocked_for_what_it_resembles(language, words):
    assert set(words.split()) <= set(noun_list(language).unblocked())


@pytest.mark.parametrize(
    ("language", "familiar", "odd"),
    [
        ("pl", "dom kot psy ojciec żółw chłopaki", "jak bez była profesory algologia"),
        ("en", "cat bed house children knives", "will can like epizoa"),
    ],
)
def test_the_best_words_are_ones_a_child_knows_as_nouns(language, familiar, odd):
    nouns = noun_list(language)
    assert [word for word in familiar.split() if not nouns.is_everyday(word)] == []
    assert [word for word in odd.split() if nouns.is_everyday(word)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_offered_word_could_be_laid_with_ten_dice(language):
    offered = noun_list(language).offered
    assert list(offered) == sorted(set(offered))
    assert {len(word) for word in offered} == set(range(3, 11))
    assert set("".join(offered)) <= set(ALPHABET[language])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lists_never_contradict_each_other(language):
    nouns, offered = set(listed(language, "nouns")), set(noun_list(language).offered)
    unblocked = set(noun_list(language).unblocked())
    assert offered <= unblocked == nouns - set(listed(language, "blocked"))
    assert set(listed(language, "everyday")) <= offered
    assert set(listed(language, "easy")) <= set(listed(language, "everyday"))
    assert set(listed(language, "surprising")) <= unblocked - set(listed(language, "everyday"))
    assert set(listed(language, "delicate")) <= set(listed(language, "blocked"))
    assert nouns.isdisjoint(listed(language, "abbreviations"))


@pytest.mark.parametrize("word", ["", "ko", "kotk", "żżżż"])
def test_part_of_a_word_or_nothing_at_all_is_no_noun(word):
    assert word not in noun_list("pl")


@pytest.mark.parametrize(
    ("language", "everyday", "rarer"),
    [("en", "resort thud woodpecker", "furlongs panties"), ("pl", "królewna poziomka", "jajowód")],
)
def test_what_a_family_says_is_everyday_though_writing_has_little_of_it(language, everyday, rarer):
    assert all(map(noun_list(language).is_everyday, everyday.split()))
    assert not any(map(noun_list(language).is_everyday, rarer.split()))

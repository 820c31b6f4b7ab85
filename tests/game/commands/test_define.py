import json

from game.commands.cli import run


def printed(capsys, *arguments):
    assert run(arguments) == 0
    return capsys.readouterr().out.splitlines()


def test_define_gives_a_json_line_for_each_word(capsys):
    lines = printed(capsys, "define", "Koty", "kotem", "qwrt", "--json")
    plural, refused, unknown = map(json.loads, lines)
    assert list(plural) == ["word", "lemma", "senses", "glosses"]
    assert (plural["word"], plural["lemma"], plural["senses"][0]) == (
        "koty",
        "kot",
        "zwierzę domowe, które miauczy i mruczy",
    )
    assert plural["glosses"]["en"] == ["cat"] and "mèo" in plural["glosses"]["vi"]
    assert refused == plural | {"word": "kotem"}
    assert unknown == {"word": "qwrt", "lemma": None, "senses": [], "glosses": {}}


def test_define_tells_a_person_the_lemma_the_senses_and_the_translations(capsys):
    mice, went, unknown = printed(capsys, "define", "mice", "went", "qw\x1brt", "--language", "en")
    assert mice.startswith("mice (mouse): 1. a small furry animal") and "[pl: mysz" in mice
    assert went.startswith("went (go, verb): ")
    assert unknown == "qw\\x1brt: no meaning known"


def test_judge_teaches_a_person_why(capsys):
    assert printed(capsys, "judge", "KOTEMRAZ**", "kotem", "teraz", "mokre", "tomek") == [
        "kotem: a form of kot",
        "teraz: an adverb",
        "mokre: a form of the adjective mokry",
        "tomek: a name",
    ]
    [know] = printed(capsys, "judge", "KNOWQQQQQQ", "know", "--language", "en")
    assert know.startswith("know: 6 = 2 length + 4 no joker (as a noun: the fact of being aware")

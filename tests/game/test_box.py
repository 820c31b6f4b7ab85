from game.box import best_of


def test_best_words_lead_with_the_earliest_of_equals_as_the_result_does():
    played = [("kot", 1), ("rak", 5), ("dom", 5), ("kot", 5), ("rak", 1), ("kotek", 8)]
    assert best_of(played) == [("kotek", 8), ("rak", 5), ("dom", 5), ("kot", 5)]

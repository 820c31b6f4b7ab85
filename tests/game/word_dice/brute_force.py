"""The scoring rules again, by trying every die for every letter. It shares no code with game/."""

from functools import cache

POINTS = [0, 0, 0, 1, 2, 4, 8, 12, 16, 20, 25]
VOWELS = {"pl": "aąeęioóuy", "en": "aeiouy"}
CONSONANTS = {"pl": "bcćdfghjklłmnńpqrsśtvwxzźż", "en": "bcdfghjklmnpqrstvwxyz"}
TURNS = {"w": "wm", "m": "wm", "z": "zn", "n": "zn"}
ACCENTS = {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"}


@cache
def way(face, letter, language):
    """How a face gives a letter, if it can."""
    vowels, consonants = VOWELS[language], CONSONANTS[language]
    if letter in {"*": vowels + consonants, "@": vowels, "#": consonants}.get(face, ""):
        return "joker"
    for side in TURNS.get(face.lower(), face.lower()) if face.isalpha() else "":
        if letter == side:
            return "plain"
        if language == "pl" and letter in ACCENTS.get(side, ""):
            return "ogonek"
    return None


def points(word, faces, language, shared_ogonek):
    """The best score of a word, or None if the faces can't spell it."""
    ogoneks = faces.count("~")
    if shared_ogonek and ogoneks:
        ogoneks = len(word)
    # Every way to lay the letters so far: the faces left, the ogoneks used, any joker used.
    ways = {("".join(sorted(faces)), 0, False)}
    for letter in word:
        ways = {
            (left.replace(face, "", 1), used + (how == "ogonek"), joker or how == "joker")
            for left, used, joker in ways
            for face in left
            if (how := way(face, letter, language)) and (how != "ogonek" or used < ogoneks)
        }
        if not ways:
            return None
    return max(POINTS[len(word)] + 4 * used + (0 if joker else 4) for _, used, joker in ways)

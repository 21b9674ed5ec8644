"""Counts that are typed as words."""

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def in_figures(word: str) -> str:
    """ "2" for "two". Any other word comes back as it is."""
    return str(_WORDS.index(word) + 1) if word in _WORDS else word

"""Builds resources/words from public dictionaries. See docs/developing/word-lists.md."""

"""Builds resources/words from public dictionaries. See docs/word-lists.md."""

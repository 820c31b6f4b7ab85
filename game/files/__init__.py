"""Decks, dice and word lists, as people type them and as spreadsheets save them."""

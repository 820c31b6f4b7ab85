"""What the family keeps: games, players, words and settings, in one SQLite database."""

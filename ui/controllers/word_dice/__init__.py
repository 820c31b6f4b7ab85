"""Word Dice at the table."""

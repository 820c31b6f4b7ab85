"""The table of Word Dice."""

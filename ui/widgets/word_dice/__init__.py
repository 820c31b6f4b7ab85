"""The pieces of Word Dice."""

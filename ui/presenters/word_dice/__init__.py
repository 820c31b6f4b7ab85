"""What a table of Word Dice tells and offers."""

"""Computer players, hints and reviews for Word Dice."""

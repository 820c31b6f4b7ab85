"""Word Dice: throw ten letter dice and make the best noun."""

"""Word Dice at the table: who may move now, and what each seat may know."""

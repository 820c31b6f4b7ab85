"""Which words count: the noun lists, Enchant, and the referee that combines them."""

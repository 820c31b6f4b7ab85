"""Playing alone to get better: the daily deal, the scoring drill, puzzles and statistics."""

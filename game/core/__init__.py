"""What both games share: players, chance, records and matches."""

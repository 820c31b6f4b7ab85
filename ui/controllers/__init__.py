"""Controllers turn what a player wants into events, and own the clock."""

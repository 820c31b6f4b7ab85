"""Builds the packages. None of this is imported by the game."""

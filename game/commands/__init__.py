"""The commands that print and start no Qt."""

"""Trains the Lucky Box evaluator by self-play."""

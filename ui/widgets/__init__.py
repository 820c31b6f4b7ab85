"""Widgets paint and emit. They know no controller."""

"""Screens: they lay widgets out and connect them to a controller."""

"""Turns the program into one folder that needs no Python, with PyInstaller."""

"""Replaces PyInstaller's hook, which would take all 90 MB of pyenchant's Windows wheel."""

# As source beside the program, so that anyone can replace it, as its licence requires.
module_collection_mode = "py"

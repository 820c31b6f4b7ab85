"""The scripts that make each generated resource: `python -m resources.recipes.NAME`."""

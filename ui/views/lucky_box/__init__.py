"""The table of Lucky Box."""

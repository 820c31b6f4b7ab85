"""The pieces of Lucky Box."""

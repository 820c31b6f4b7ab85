"""Lucky Box at the table."""

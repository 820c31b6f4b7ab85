"""The automatic copies, and getting back what the database has lost."""

"""All play at the table: everyone makes a word from the same throw, against the same sand."""

"""Reading and writing the tables, through a connection that somebody else holds."""

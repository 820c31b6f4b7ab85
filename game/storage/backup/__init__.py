"""All the data as plain values: in a file, and taken into another database."""

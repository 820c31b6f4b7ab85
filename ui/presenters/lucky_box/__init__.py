"""What a table of Lucky Box tells and offers."""

"""A view becomes a page: all that a seat is told and may press, on any screen. No widgets."""

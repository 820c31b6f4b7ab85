"""The rules model of Kitchen Table. No Qt."""

__version__ = "0.3.0"

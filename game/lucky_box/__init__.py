"""Lucky Box: mark numbers on erasable cards and chain their bonuses."""

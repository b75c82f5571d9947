"""Army lists and tournaments."""

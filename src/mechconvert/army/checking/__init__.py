"""From a list to its verdict."""

"""Army lists in every format that we read or write."""

"""What an attack is likely to do, at one distance or at all of them, or one roll of it."""

"""Playing a MechGame battle at the table."""

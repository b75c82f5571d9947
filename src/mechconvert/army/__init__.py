"""MechGame army lists and events."""

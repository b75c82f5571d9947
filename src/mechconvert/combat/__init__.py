"""MechGame's attack rules."""

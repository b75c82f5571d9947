"""From a classic design to a MechGame unit."""

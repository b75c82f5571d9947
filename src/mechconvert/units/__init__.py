"""MechGame's units and weapon cards, and the catalog that holds them."""

"""Record sheets, army lists, odds and rules for MechGame, Paper 'Mech and City Defence."""

__version__ = "1.0.0"

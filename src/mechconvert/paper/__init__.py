"""Paper 'Mech."""

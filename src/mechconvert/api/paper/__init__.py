"""What can be asked about Paper 'Mech."""

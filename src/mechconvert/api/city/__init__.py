"""What can be asked about City Defence."""

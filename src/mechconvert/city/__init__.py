"""City Defence."""

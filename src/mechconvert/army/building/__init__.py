"""Proposing legal forces: which models to pick, and making a list of them."""

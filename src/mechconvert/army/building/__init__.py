"""Proposing legal forces."""

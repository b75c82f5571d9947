"""Converting units, and looking units and weapon cards up."""

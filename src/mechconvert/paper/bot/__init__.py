"""A player that weighs every choice in one currency: the damage that it expects to take."""

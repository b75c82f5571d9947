"""A tournament: its file, its entries and what is told of them."""

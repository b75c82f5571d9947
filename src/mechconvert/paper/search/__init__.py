"""Finding the best load-outs: candidates race in heats, and the finalists play fresh games."""

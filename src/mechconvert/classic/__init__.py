"""Classic BattleTech files, read into designs. Knows nothing of the games."""

"""What every game shares: problems, messages, dice, strict TOML and files."""

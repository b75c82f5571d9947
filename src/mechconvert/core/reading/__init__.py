"""Input of every kind, read within limits: files, text, TOML, records, XML and zip."""

"""A game master's own rows, critical tables and hazards, from one TOML file."""

"""Gift."""

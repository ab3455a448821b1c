"""A step that depends on a roll."""

"""A named character, and the sheets that one is read from."""

"""Hazards in a row, with the character's state carried exactly from one to the next."""

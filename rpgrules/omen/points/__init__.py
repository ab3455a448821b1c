"""Komplikationspoäng: the game master's bank, and how it grows over many meetings."""

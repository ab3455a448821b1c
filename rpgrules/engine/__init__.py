"""Runs a rule over a table of worlds: all of them for odds, a single one for a roll. Knows no game."""

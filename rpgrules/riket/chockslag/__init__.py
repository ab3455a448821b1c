"""Chockslag: the roll against fear."""

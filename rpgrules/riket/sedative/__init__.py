"""Sömnmedel."""

"""Eldskada."""

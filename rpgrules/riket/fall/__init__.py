"""Fallskada."""

"""Drunkning och kvävning."""

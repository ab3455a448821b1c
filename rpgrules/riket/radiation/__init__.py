"""Strålning."""

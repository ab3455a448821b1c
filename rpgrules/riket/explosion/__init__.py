"""Explosioner."""

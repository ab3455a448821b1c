"""Umbäranden."""

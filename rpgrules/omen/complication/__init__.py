"""Framgångsslag: the success table, and the choice between a Komplikation and a lower level."""

"""What the panels of Komplikationer share."""

"""One plain damage value, for learning the damage dice and the critical tables."""

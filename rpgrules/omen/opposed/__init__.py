"""Motståndsslag: the defender rolls and chooses first, and the level kept hinders the attacker."""

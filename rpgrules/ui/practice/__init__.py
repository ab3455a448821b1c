"""The practice page. The questions come from the rules' chapters."""

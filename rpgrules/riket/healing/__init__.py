"""When a character is fit again."""

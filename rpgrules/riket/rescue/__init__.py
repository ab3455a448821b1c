"""A dying character waits for help, and is then treated once."""

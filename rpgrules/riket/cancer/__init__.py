"""Cancer from Permanent stråldos."""

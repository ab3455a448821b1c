"""Who lives in the end: bleeding, survival rolls and treatment, minute by minute after the hazards."""

"""Practice questions. Every answer is read from a rule or from the trace of a real roll."""

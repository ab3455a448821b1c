"""A game master's questions, answered by running the rules: parties, chains, the aftermath and limits."""

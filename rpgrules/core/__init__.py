"""What a rule is: its parameters, tables, results, words and errors, and the rulebook. Knows no game."""

"""What a visitor's browser keeps for every page: the plan, its history and homebrew."""

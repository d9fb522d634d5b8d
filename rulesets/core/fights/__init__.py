"""Fights in any game: who is next, how an attack is resolved, and its odds."""

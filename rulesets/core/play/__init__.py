"""Playing a character: the actions that every game has."""

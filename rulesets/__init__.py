"""The games, as plain typed Python: no Django and no I/O. Each folder but `core` is one game."""

"""What the games share: shapes, not mechanics."""

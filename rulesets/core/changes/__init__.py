"""A change to a character: asking for it, what it did, and taking it back."""

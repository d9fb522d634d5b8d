"""Building a character: one click, a whole draft, and what is committed."""

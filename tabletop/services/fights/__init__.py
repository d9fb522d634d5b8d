"""Preparing, running and rehearsing fights. Each step is one entry, which these return."""

"""What a person can do or ask, one module an area.

A service takes who is acting, checks their right and their answers, and owns its transaction. One
that takes a `key` does nothing more when it is given the same key again. `ask_to_…` gives the
question whose answers the service of that name takes.
"""

"""A GM, two players and a guest use the services in any order, retrying and using old dialogs.

SEQUENCES=N plays N longer runs of each game, in place of the one short run.
"""

"""Helpers for the database, which any app may use. This is no app."""

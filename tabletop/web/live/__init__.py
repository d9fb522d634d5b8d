"""Telling open pages that their campaign has changed."""

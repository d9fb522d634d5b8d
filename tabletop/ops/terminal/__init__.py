"""The commands that read character files, and need no server."""

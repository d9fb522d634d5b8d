"""What a host runs: every command, and the server."""

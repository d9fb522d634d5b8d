"""The JSON API. A route parses a request, calls a service and describes the result."""

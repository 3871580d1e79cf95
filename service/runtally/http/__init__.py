"""The HTTP API: each route decodes a request, calls one service and encodes the reply."""

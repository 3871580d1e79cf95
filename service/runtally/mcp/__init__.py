"""The Model Context Protocol: tools that call the same services as the API, and a stdio bridge."""

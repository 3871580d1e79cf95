"""Formats API objects as text, for the command line, MCP tools and the dashboard."""

"""Workspaces: settings, API keys, agents and plans."""

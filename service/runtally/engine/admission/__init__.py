"""Admission control: limits concurrent work, and shares it fairly between workspaces."""

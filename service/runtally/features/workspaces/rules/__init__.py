"""Pure rules for settings, keys, agents and plan limits."""

"""Pure rules for alerts: their definitions, and their conditions."""

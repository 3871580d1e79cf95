"""Pure rules of a run's lifecycle."""

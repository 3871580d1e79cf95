"""The event feed, and waiting for an event or a run."""

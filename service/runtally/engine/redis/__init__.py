"""The optional Redis, for wake-ups and shared rate limits."""

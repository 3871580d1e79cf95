"""Rules of traces."""

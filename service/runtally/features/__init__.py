"""One package for each feature. Each has pure `rules`, `queries` and a `service`."""

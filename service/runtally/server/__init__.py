"""Process wiring: settings, the application, worker processes and background loops."""

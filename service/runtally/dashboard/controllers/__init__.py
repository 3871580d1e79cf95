"""The dashboard's route handlers, with one controller for each group of pages."""

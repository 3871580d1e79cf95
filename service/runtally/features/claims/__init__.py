"""Hands available runs to the workers that ask for them."""

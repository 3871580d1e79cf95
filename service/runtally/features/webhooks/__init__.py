"""Webhooks: each endpoint follows the event feed with a cursor of its own."""

"""Blueprints and their audits."""

"""Infers what a tool does from its name and description, in English.

A change here changes audits: raise `CHECKS_VERSION`.
"""

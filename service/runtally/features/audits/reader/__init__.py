"""Parsers of blueprint files. They do no I/O."""

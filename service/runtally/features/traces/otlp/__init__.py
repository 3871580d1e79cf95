"""Decodes OTLP requests, in either encoding, into spans that no convention has read yet."""

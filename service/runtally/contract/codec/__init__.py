"""Decoding and encoding of requests, payloads and cursors."""

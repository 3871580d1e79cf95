"""Test results: uploads, shards and attempts."""

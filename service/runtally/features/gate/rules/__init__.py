"""Pure rules that judge a test run against the history of its tests."""

"""Pure rules that link uploads to test runs."""

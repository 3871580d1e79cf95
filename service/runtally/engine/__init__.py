"""Infrastructure that every feature shares: the write path, PostgreSQL, Redis and admission."""

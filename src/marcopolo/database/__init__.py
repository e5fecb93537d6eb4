"""SQLite or PostgreSQL: the schema, its migrations, and transactions. Each feature has its own queries."""

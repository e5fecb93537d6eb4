"""Tables and uploaded records in SQLite or PostgreSQL."""

"""Who sits at a table, and how a seat changes hands."""

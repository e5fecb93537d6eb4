"""Who sits at a table, and what may be done to a seat."""

"""Games away from any table, for the analysis board."""

"""The queries on tables."""

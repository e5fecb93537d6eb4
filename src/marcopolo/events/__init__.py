"""A club's event: members, rounds of tables, and standings."""

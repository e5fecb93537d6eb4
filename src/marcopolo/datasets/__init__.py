"""Games as arrays to learn from. `sources` finds them, `shards` encodes them, and `folder` keeps them."""

"""Thinking that is done away from the requests: who goes first, who pays, and where it runs."""

"""The kernel: the rules on flat integer state. Internal, and it trusts its caller."""

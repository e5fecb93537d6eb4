"""The kernel's numbers, by name. The build turns each of these modules into C constants."""

"""A package, so that Playwright ends with it: its event loop would be in the way of other tests' own."""

"""What all hosted features share: clients and their limits, refusals, tokens and chance."""

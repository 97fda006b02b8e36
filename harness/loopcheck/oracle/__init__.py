"""Real Node as the check on the allowed sets, in both directions."""

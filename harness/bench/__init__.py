"""`make bench`: each speed figure as a ratio, measured side by side in one run."""

"""Generating programs, judging what a target prints for them, and shrinking what diverges."""

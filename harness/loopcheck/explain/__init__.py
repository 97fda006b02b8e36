"""Putting refloop's answers into words. Every order and every timeline comes from refloop."""

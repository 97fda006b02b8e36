"""Conformance and ordering tests for the Node.js event loop."""

__version__ = "0.1.0"

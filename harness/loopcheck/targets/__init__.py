"""The loops under test: definitions, installation and probes."""

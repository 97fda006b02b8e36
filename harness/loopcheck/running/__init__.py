"""Running cases on a target and turning what it prints into verdicts."""

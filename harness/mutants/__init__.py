"""Faulty builds of refloop, which show that the suite catches broken loops."""

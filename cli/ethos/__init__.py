"""Ethos on the command line."""

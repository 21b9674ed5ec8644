"""Ethnos on the command line."""

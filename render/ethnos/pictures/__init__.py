"""Ethnos in pictures."""

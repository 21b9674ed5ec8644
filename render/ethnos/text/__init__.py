"""Ethnos in words."""

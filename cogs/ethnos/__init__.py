"""Ethnos in Discord."""

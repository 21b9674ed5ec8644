"""Ethnos's moves as text."""

"""Ethnos's computer players, and its coach."""

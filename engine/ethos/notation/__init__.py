"""Ethos's moves as text."""

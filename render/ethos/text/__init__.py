"""Ethos in words."""

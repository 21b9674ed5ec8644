"""Ethos in pictures."""

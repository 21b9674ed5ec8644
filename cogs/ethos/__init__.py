"""Ethos in Discord."""

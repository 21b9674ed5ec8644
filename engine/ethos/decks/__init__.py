"""Decks and deck lists."""

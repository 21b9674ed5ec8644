"""People and servers: their settings, decks and lists of games."""

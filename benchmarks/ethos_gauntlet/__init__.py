"""Plans and decks that try to break Ethos, played against its computer players."""

"""Ethos, the trading card game: rules, card sets and computer players."""

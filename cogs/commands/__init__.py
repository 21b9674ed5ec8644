"""The commands and controls that all games share."""

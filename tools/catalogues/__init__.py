"""The translation catalogues in data/locale."""

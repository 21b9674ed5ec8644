"""Ethnos, under the `reference` and `published` rule sets."""

"""The rules of Ethnos."""

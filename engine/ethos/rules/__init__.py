"""The rules of Ethos."""

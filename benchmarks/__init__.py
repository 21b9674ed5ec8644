"""Measurements, each with a command of its own. They are not tests."""

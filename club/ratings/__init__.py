"""Ratings and profiles, for each server and game."""

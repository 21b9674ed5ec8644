"""Seasons: sign-up, seating, results and standings."""

"""Standings, seating reports and ratings, as pictures and text."""

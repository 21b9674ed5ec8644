"""Leagues and ratings in Discord."""

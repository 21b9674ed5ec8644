"""Paces, players' clocks, quiet hours and timers."""

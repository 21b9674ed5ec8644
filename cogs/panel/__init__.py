"""A player's private panel."""

"""/learn: a guided first game of each kind, played in private on the real controls."""

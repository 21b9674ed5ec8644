"""Everything that Ethos shows."""

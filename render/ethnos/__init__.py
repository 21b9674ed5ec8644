"""Everything that Ethnos shows."""

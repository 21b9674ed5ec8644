"""Who sits with whom. Players are numbers here, and the same arguments always give the same seating."""

"""Computer players. Each sees only its seat's view, and reads cards as data, so it plays any set."""

"""How fast people may ask for costly work, and how much they may keep."""

"""Drawing that belongs to no one game: fonts, icons, seats' markers, palettes and sprites."""

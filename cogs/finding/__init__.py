"""Finding a game in Discord: /play, /tables and /challenge."""

"""The running bot: logging in, the demo, limits, logs and metrics."""

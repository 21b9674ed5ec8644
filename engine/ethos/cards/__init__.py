"""Cards and card sets."""

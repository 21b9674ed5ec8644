"""What every command and control is built from."""

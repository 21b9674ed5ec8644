"""What tables and seasons post by themselves."""

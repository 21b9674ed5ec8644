"""Getting people to a table: sizes, roll calls, matching and announcements."""

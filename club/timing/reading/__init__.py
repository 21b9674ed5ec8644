"""Reading what people type about time: dates, lengths, quiet hours and time zones."""

"""What tables have to post, and getting it out of the outbox."""

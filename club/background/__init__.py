"""Work outside a request: timed jobs and worker processes."""

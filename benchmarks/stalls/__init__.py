"""The benchmark of the event loop's longest stalls: `python -m benchmarks.stalls`."""

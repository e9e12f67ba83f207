"""The compiled searches. They allocate nothing: callers bring the memory. See docs/solver.md."""

"""Background tasks and worker processes."""

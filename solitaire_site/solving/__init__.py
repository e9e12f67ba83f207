"""The `solve` command."""

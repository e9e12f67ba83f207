"""One reader for deals and positions, however they are written. See docs/positions.md."""

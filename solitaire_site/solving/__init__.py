"""The commands `solve` and `autoplay`, which need no database."""

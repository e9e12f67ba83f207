"""The commands `solve`, `autoplay` and `review`, which need no database."""

"""The coach's compiled code. It has a folder to itself because the cache is kept by folder."""

"""The scripts that fit the shipped weights. Nothing here is public, or imported by the rest."""

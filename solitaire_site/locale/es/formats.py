"""Thousands as the scripts write them."""

THOUSAND_SEPARATOR = "."

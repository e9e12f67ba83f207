#!/usr/bin/env python
from solitaire_site.cli import main

if __name__ == "__main__":
    main()

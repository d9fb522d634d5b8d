#!/usr/bin/env python3
from tabletop.cli import main

if __name__ == "__main__":
    main()

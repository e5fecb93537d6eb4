"""`python -m marcopolo`."""

from marcopolo.cli import main

if __name__ == "__main__":
    main()

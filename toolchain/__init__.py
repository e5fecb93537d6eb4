"""What the build needs beside setup.py. None of it is installed."""

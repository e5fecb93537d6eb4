"""The manual's example of a start at a later turn."""

import re
from pathlib import Path

_MANUAL = (Path(__file__).parents[2] / "docs/programmers/record.md").read_text(encoding="utf-8")
POSITION = re.search(r'"""\n(marco-polo 2\n.*?)"""', _MANUAL, re.DOTALL)[1]

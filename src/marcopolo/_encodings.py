"""The encoding of a file that a person saved: a record, or a spreadsheet."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def encoding_of(content: bytes) -> str:
    """Of a file, or of its start. It is Windows-1252 only if it is not valid UTF-8."""
    import chardet  # it is slow to load, and most programs never read a file

    found = chardet.detect(
        content, include_encodings=_ENCODINGS, no_match_encoding="utf-8", max_bytes=len(content) + 1
    )
    return found["encoding"] or "utf-8"

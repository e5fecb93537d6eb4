"""The check of a user's yes-or-no option."""


def switch(name: str, value: object) -> bool:
    """NumPy's booleans, 0 and 1 will do. Text will not, since Python takes "no" for true."""
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, not {value!r:.60}")
    return bool(value)

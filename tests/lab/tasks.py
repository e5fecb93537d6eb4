"""Functions for workers to import."""

import os


def inverse(number):
    return 1 / number


def die(status):
    os._exit(status)


def die_once(mark):
    if not mark.exists():
        mark.touch()
        die(1)
    return mark.name

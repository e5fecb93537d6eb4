"""Bots as users write them, faults included."""

import ctypes
import os
import random
import subprocess


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class Chatty:
    """Prints, answers in text, and uses the global generator."""

    def choose(self, view):
        print("thinking")
        return str(random.choice(view.legal_moves())).upper()


class _FailsInSeatOne(First):
    def choose(self, view):
        return self.fail() if (view.seat, view.round) == (1, 2) else super().choose(view)


class Raises(_FailsInSeatOne):
    def fail(self):
        raise KeyError("no camels \x1b[2J\nat all")


class Exits(_FailsInSeatOne):
    def fail(self):
        raise SystemExit


class Stalls(_FailsInSeatOne):
    def fail(self):
        while True:
            pass


class StuckInC:
    """Starts a program, then keeps the interpreter's lock through one long call."""

    def choose(self, view):
        subprocess.Popen(["sh", "-c", "sleep 0.2; touch stuck; sleep 200"])
        ctypes.PyDLL(None).sleep(200)


class Dies(_FailsInSeatOne):
    def fail(self):
        os._exit(3)


class Illegal(_FailsInSeatOne):
    def fail(self):
        return "choose berke"


class Silent(_FailsInSeatOne):
    def fail(self):
        return None


class NeedsAnArgument(First):
    def __init__(self, depth):
        self.depth = depth


class Nth:
    def __init__(self, seed, place):
        self.place = int(place)

    def choose(self, view):
        return view.legal_moves()[self.place]


class NoMethod:
    pass
